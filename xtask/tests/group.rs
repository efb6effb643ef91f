//! Several programs at once, and the report in Korean.

mod common;

use common::learner::{Judgement, gridjudge, learner};
use common::{Scratch, run};
use unicode_width::UnicodeWidthStr;

fn study_group() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("week/민수/main.rs", learner("boj14502/main.rs").source);
    scratch.write("week/a_b.rs", learner("boj14502/main.rs").slip("c in b + 1", "c in b").source);
    scratch.write("week/[broken].rs", "fn main() {");
    scratch.write("week/notes.txt", "");
    scratch.write("week/.hidden.rs", "");
    scratch
}

#[test]
fn a_folder_gives_a_table_that_lines_up() {
    let scratch = study_group();
    for (locale, accepted, tally) in [
        ("en", "Accepted", "1 of 3 accepted. Passed over 1 file"),
        ("ko", "맞았습니다!!", "3개 중 1개가 맞았습니다. 소스가 아닌 파일 1개"),
    ] {
        let ran = run(&mut gridjudge(&["14502", "week", "--locale", locale], &scratch))
            .exits(1)
            .says(tally);
        let rows: Vec<&str> = ran.stdout.lines().filter(|line| line.starts_with('|')).collect();
        assert!(
            rows.len() == 5 && rows.iter().all(|row| row.width() == rows[0].width()),
            "{}",
            ran.stdout
        );
        assert!(rows[2].contains(r"\[broken\].rs") && rows[3].contains("fewer-than-three-walls"));
        assert!(
            rows[4].contains(accepted) && rows[4].contains(" 8x8") && rows[4].contains(" MB"),
            "{}",
            rows[4]
        );
    }
}

#[test]
fn json_has_a_line_for_each_and_goes_on_past_a_missing_file() {
    let scratch = study_group();
    let judge = |files: &[&str]| {
        run(gridjudge(&["14502", "--json", "--locale", "ko"], &scratch).args(files))
    };
    let lines = judge(&["gone.py", "week/a_b.rs", "week/민수/main.rs"]).exits(1).stdout;
    let all: Vec<Judgement> =
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let verdicts: Vec<_> =
        all.iter().map(|it| (it.source.as_deref().unwrap(), it.verdict.as_deref())).collect();
    assert_eq!(
        verdicts,
        [
            ("gone.py", None),
            ("week/a_b.rs", Some("wrong-answer")),
            ("week/민수/main.rs", Some("accepted"))
        ]
    );
    assert_eq!(all[1].mistake.as_deref(), Some("fewer-than-three-walls"));
    assert!(all[0].time_ms.is_none() && all[2].time_ms.is_some() && all[2].memory_mb > Some(0.0));
    judge(&["week/민수"]).exits(0);
}

#[test]
#[cfg(target_os = "linux")]
fn the_systems_locale_is_followed() {
    let scratch = study_group();
    let mut judge = gridjudge(&["14502", "week/a_b.rs"], &scratch);
    judge.env_remove("GRIDCORE_LOCALE").env_remove("LANGUAGE").env("LC_ALL", "ko_KR.UTF-8");
    run(&mut judge).exits(1).says("틀렸습니다").says("새 벽").says("실수: fewer-than-three-walls");
    run(judge.args(["--locale", "en"])).exits(1).says("Wrong answer");
}
