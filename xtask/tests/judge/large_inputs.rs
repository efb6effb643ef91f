//! Why a program fails on a problem's largest inputs: its growth, a hidden loop, an overflow.

#![cfg(unix)]

use crate::common::folder::{Folder, c, rises_with_validator};
use crate::common::learner::{Judgement, Learner, gridjudge, learner};
use crate::common::run;

/// `rises` for 400,000 numbers, with a `slow.c` that also runs `waste` for each of them.
fn long_rises_and_slow(waste: &str) -> (Folder, Learner) {
    let folder = rises_with_validator();
    folder.write("validator.cpp", folder.read("validator.cpp").replace("1000", "400000"));
    let right = learner("rises/correct.c").with("[1000]", "[400000]");
    folder.write("correct.c", &right.source);
    let slow = right
        .with("i < n; i++) {", &format!("i < n; i++) {{\n{waste}\n"))
        .with("int numbers", "volatile unsigned seen;\nint numbers");
    folder.write("slow.c", &slow.source);
    (folder, slow)
}

#[test]
#[ignore = "needs g++"]
fn a_program_that_is_slow_only_on_the_problems_own_shape_is_not_called_close() {
    let (folder, slow) = long_rises_and_slow(
        "for (int next = i; next < n && numbers[next] <= numbers[i]; next++)
            for (int side = 0; side < 4; side++)
                seen += side;",
    );
    let falling =
        r#"puts("400000"); for (int i = 400000; i > 0; i--) printf("%d%c", i, i > 1 ? 32 : 10);"#;
    folder.write("singlegen.c", c(falling));

    let judgement = folder.judge("slow.c", &["--time-limit", "0.5", "--search-time", "0.001"]);
    assert!(judgement.is("time-limit") && !judgement.says("That is close"), "{judgement:#?}");
    assert_eq!(judgement.growth.as_deref(), Some("quadratic"), "{judgement:#?}");
    assert_eq!(judgement.lines[0], slow.line("int next"), "{judgement:#?}");
}

#[test]
#[ignore = "needs g++"]
fn the_loop_at_fault_is_named_with_its_growth() {
    let (folder, slow) = long_rises_and_slow(
        "for (int before = 0; before < i; before++)\n    seen += numbers[before];",
    );
    let judgement = folder.judge("slow.c", &["--time-limit", "0.3", "--search-time", "0.001"]);
    let law = format!(
        "Line {} runs about N²/2 times: 80,000,000,000 at N = 400,000",
        slow.line("seen +=")
    );
    assert!(judgement.is("time-limit") && judgement.says(&law), "{judgement:#?}");
    assert_eq!(
        (judgement.lines[0], judgement.growth.as_deref()),
        (slow.line("int before"), Some("quadratic"))
    );
    assert_eq!(folder.judge("correct.c", &[]).notes, [""; 0]);
}

#[test]
#[ignore = "needs python3 and g++"]
fn range_sums() {
    let folder = Folder::copy_of("range-sums");
    let right = folder.judge("right.py", &[]);
    assert!(
        right.is("accepted") && right.tested == "largest" && right.notes.is_empty(),
        "{right:#?}"
    );

    let overflow = folder.judge("sums-in-int.cpp", &[]);
    assert!(
        overflow.is("wrong-answer") && overflow.says("line 11. A number is too large"),
        "{overflow:#?}"
    );
    assert!(
        overflow.mended_text.contains("long long sums[") && overflow.mended_text.contains("%lld")
    );

    let edge = folder.judge("needs-two-values.py", &["--search-time", "0.001"]);
    assert!(
        edge.is("runtime-error") && edge.lines == [5] && edge.says("only at n = 1"),
        "{edge:#?}"
    );
    assert_eq!(edge.input_text, "1 1\n1\n1 1\n");

    let cramped = folder.judge("room-for-five.py", &[]);
    assert!(cramped.mended_text.contains("[0] * (n + 1)"), "{cramped:#?}");

    let slow = folder.judge("sums-each-time.py", &["--time-limit", "1", "--search-time", "0.001"]);
    assert!(slow.is("time-limit") && slow.lines == [5] && !slow.says("That is close"), "{slow:#?}");
    assert_eq!(slow.growth.as_deref(), Some("quadratic"));
}

#[test]
#[ignore = "needs python3 and g++"]
fn a_search_in_a_list_is_named_and_patched_whatever_the_editor_sets() {
    let folder = Folder::copy_of("members");
    let arguments = ["members", "members/in-a-list.py", "--json", "--time-limit", "2"];
    let judgement =
        Judgement::of(run(gridjudge(&arguments, &folder.scratch).env("PYTHONUNBUFFERED", "1")));
    assert!(judgement.lines[0] == 5 && !judgement.lines.contains(&6), "{judgement:#?}");
    assert!(
        judgement.says("hides a loop") && judgement.mended_text.contains("set("),
        "{judgement:#?}"
    );
}
