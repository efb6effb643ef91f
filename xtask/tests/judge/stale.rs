//! A kept build or result is not used once something that went into it has changed.

#![cfg(unix)]

use crate::common::folder::Folder;
use crate::common::learner::{gridjudge, learner};
use crate::common::run;

/// Judges `rises/SOURCES` twice. In between, `header` is changed so that they are wrong.
fn assert_follows(header: &str, include: &str, sources: &str, variable: (&str, &str)) {
    let folder = Folder::copy_of("rises");
    let program = learner("rises/correct.c").with("\", best)", "\", best + EXTRA)").source;
    folder.write(
        "week/a.c",
        format!("{include}\n{program}").replace("ROOT", root_of(&folder).as_str()),
    );
    let value = variable.1.replace("ROOT", &root_of(&folder));
    for (extra, status) in [("0", 0), ("10", 1)] {
        folder.scratch.write(header, format!("#define EXTRA {extra}"));
        let mut judge = gridjudge(&["rises", sources, "--samples", "--quick"], &folder.scratch);
        let ran = run(judge.env(variable.0, &value)).exits(status);
        assert_eq!(ran.stdout.contains("Wrong answer"), status == 1, "{}", ran.stdout);
    }
}

fn root_of(folder: &Folder) -> String {
    folder.scratch.path("").display().to_string()
}

#[test]
fn a_header_is_followed_however_it_is_reached() {
    for sources in ["rises/week/a.c", "rises/week"] {
        let include = "#include <extra.h>";
        assert_follows("own/extra.h", include, sources, ("CPATH", "ROOT/own"));
        assert_follows("own/extra.h", include, sources, ("CC", "cc -IROOT/own"));
        assert_follows("own/extra.h", "#include \"ROOT/own/extra.h\"", sources, ("CC", "cc"));
    }
}

#[test]
#[ignore = "needs python3"]
fn a_groups_result_follows_a_helper_file() {
    let folder = Folder::copy_of("rises");
    let helper = folder.scratch.path("helper.py");
    folder.write("week/a.py", format!("exec(open({helper:?}).read())"));
    for (text, status) in [(&*folder.read("main.py"), 0), ("print(0)", 1)] {
        folder.scratch.write("helper.py", text);
        folder.run("week", &["--samples", "--quick"]).exits(status);
    }
}
