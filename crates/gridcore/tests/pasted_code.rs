//! Grids copied out of source code, and grids that stand where the reader does not take them.

use gridcore::{Format, Grid, Reader, Spacing};

fn reader(text: &str) -> Reader<&[u8]> {
    Reader::new(text.as_bytes(), Format::new(1, Spacing::Packed, 1..=9))
}

fn hints(text: &str) -> Vec<String> {
    let mut reader = reader(text);
    let error = reader.first_case::<Grid<u8>>().unwrap_err();
    let message = reader.point_further_down(error).to_string();
    message.lines().filter_map(|line| line.strip_prefix("hint: ")).map(str::to_owned).collect()
}

#[test]
fn the_wrapping_is_named() {
    let cases = [
        ("/**\n * Example 1\n * 1 3\n * 010\n */", "line 3 is commented out"),
        ("/* 1 3\n010 */", "line 1 is commented out"),
        ("/*\n1 3\n010 */", "line 3 is commented out"),
        ("s = \"\"\"1 3\n010\"\"\"", "line 1 is inside a quoted string"),
        ("String s = \"\"\"\n  1 3\n  010\"\"\";", "line 3 is inside a quoted string"),
        ("'1 3'\n'010'", "line 1 is inside a quoted string"),
        ("run(\"1 3\\r\\n010\\r\\n\");", "on line 1 the line ends are written as \\n"),
        ("String s =\n  \"1 3\\n\" +\n  \"010\\n\";", "on line 2 the line ends are written as \\n"),
        (
            "<pre class=\"sampledata\" id=\"sample-input-1\">1 3\n010\n</pre>",
            "line 1 holds HTML tags",
        ),
        ("<pre>\n1 3\n010</pre>", "line 3 holds HTML tags"),
        ("<p>1&nbsp;3</p><p>010</p>", "line 1 holds HTML tags"),
        ("grid = [[0, 1, 0], [1, 1, 0]]", "line 1 is a list"),
        ("int[][] map = {\n  {0, 1, 0},\n};", "line 2 is a list"),
        ("[\"010\",\n \"110\"]", "line 1 is a list"),
        ("2 3\n[0, 1, 0]\n[1, 1, 0]", "line 2 is a list"),
    ];
    for (text, hint) in cases {
        let hints = hints(text);
        assert!(hints.len() == 1 && hints[0].starts_with(hint), "{text:?} gives {hints:?}");
    }
}

#[test]
fn other_faults_get_no_such_hint() {
    for text in [
        "Example [1]\n",
        "Day 3, part 2 of \"walls\"\n",
        "1 3\n0x0\n",
        "1 3\n0<1\n",
        "# Week 1 of 2\n",
        "C:\\new 1 2\n",
    ] {
        assert_eq!(hints(text), [""; 0], "{text:?}");
    }
}

#[test]
fn only_a_whole_case_further_down_is_pointed_at() {
    assert_eq!(
        hints("2 3\n010\n1 2\n\n01\n"),
        ["a whole case starts at line 3; remove what is above it"]
    );
    assert_eq!(hints("010\n2 2\n01\n"), ["it looks like a row; is the size line missing?"]);
}

#[test]
fn skipped_rows_are_named() {
    let note = |below: &str| {
        let text = format!("1 2\n01\n{below}");
        let mut reader = reader(&text);
        reader.first_case::<Grid<u8>>().unwrap();
        while reader.next_case::<Grid<u8>>().unwrap().is_some() {}
        reader.note_on_skipped_rows().unwrap_or_default()
    };
    assert_eq!(note("Case 2: 2 3\n010\n101\n"), "lines 4 and 5 look like rows and were skipped");
    assert_eq!(note("\nSize 1x3\n0 1 0\n1 1\n1\n"), "line 5 looks like a row and was skipped");
    assert_eq!(note("\n2x3\n010\n101\n"), "lines 5 and 6 look like rows and were skipped");
    assert_eq!(note("\n# 1 3\n# 010\n# 010\n"), "lines 4 to 6 look like rows and were skipped");
    assert_eq!(note("Answer\n02\n1 1\n0\n"), "");
}
