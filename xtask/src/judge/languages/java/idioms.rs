//! How Java is written.

use std::time::Duration;

use crate::judge::finding::Costly;
use crate::judge::languages::idioms::{
    CostlyForm, Idioms, Marks, Overhaul, Rewrite, SparseTable, Spelling, Widening,
};
use crate::judge::languages::screener::Screener;
use crate::judge::syntax::{Grammar, Kind, Node};

pub const IDIOMS: Idioms = Idioms {
    grammar: Grammar {
        language: tree_sitter_java::LANGUAGE,
        kinds: &[
            (Kind::Block, "block constructor_body"),
            (Kind::Loop, "enhanced_for_statement"),
            (Kind::Function, "method_declaration constructor_declaration lambda_expression"),
            (Kind::Declaration, "local_variable_declaration field_declaration"),
            (Kind::Call, "method_invocation object_creation_expression"),
            (Kind::Subscript, "array_access"),
            (Kind::List, "argument_list array_initializer"),
            (Kind::Number, "decimal_integer_literal"),
            (Kind::Text, "character_literal string_literal"),
        ],
        has_braces: true,
        mask: str::to_owned,
        scope_of,
    },
    find_harm: super::harm::find,
    marks: Marks {
        statement: "gridjudge.GridjudgeMonitor.COUNTS[INDEX]++;",
        around_test: None,
        around_body: None,
        state: "gridjudge.GridjudgeMonitor.meet({});",
    },
    recording: super::recording::RECORDING,
    costly: &[
        CostlyForm::new(Costly::Sort, r"\b(sort|sorted)\("),
        CostlyForm::new(Costly::Shift, r"\.(remove\(0\)|deleteCharAt|(?:add|insert)\(0,)"),
        CostlyForm::new(Costly::Search, r"\.(contains|containsValue|indexOf|lastIndexOf|remove)\("),
        CostlyForm {
            needs: Some("LinkedList"),
            ..CostlyForm::new(Costly::Linked, r"\.(get|set)\(")
        },
        CostlyForm::new(Costly::Walk, r"\b(Collections\.(?:max|min|frequency|reverse)|stream)\("),
        CostlyForm::new(Costly::Fill, r"\b(Arrays\.fill|new \w+\[)"),
        CostlyForm::new(Costly::Copy, r"\b(substring|copyOf\w*|clone|toCharArray|replace\w*)\("),
        CostlyForm {
            needs: Some(r"\bString +\w+ *="),
            ..CostlyForm::new(Costly::Join, r"^\w+ *(\+=|= *\w+ *\+)")
        },
        CostlyForm {
            needs: Some("Scanner"),
            ..CostlyForm::new(Costly::Input, r"\.(next(?:Int|Long|Double|Line)?)\(\)")
        },
        CostlyForm::new(Costly::Output, r"System\.out\.print\w*"),
        CostlyForm::new(Costly::Flush, r"\.(flush)\("),
    ],
    screener: Screener {
        build: super::screen::build,
        has_driver: true,
        is_costly: |_, _| false,
        // Starting the compiler and the driver costs as much as 500 mutants.
        batch: 1600,
        time: Duration::from_secs(30),
    },
    spelling: Spelling {
        picks: ["Math.max(OLD, NEW)", "Math.min(OLD, NEW)"],
        infinities: &["1000000000", "Integer.MAX_VALUE", "Integer.MIN_VALUE"],
        ..Spelling::LIKE_C
    },
    synonyms: &["print println", "peek poll"],
    conversions: &["{} - '0'"],
    copies: &["java.util.Arrays.stream({}).map(int[]::clone).toArray(int[][]::new)"],
    clearers: &["{}.clear()", "java.util.Arrays.fill({}, 0)", "java.util.Arrays.fill({}, false)"],
    sorters: &["java.util.Arrays.sort({})", "java.util.Collections.sort({})"],
    adders: &["add"],
    print: r"^System\.out\.|^\w+\.(?:print|println|write|append|newLine)\(",
    newline_statements: &[
        ["System.out.print", "System.out.println()"],
        ["{}.append(", r"{}.append('\n')"],
        ["{}.write(", r#"{}.write("\n")"#],
        ["{}.print(", "{}.println()"],
    ],
    sparse_table: SparseTable {
        import: None,
        declaration: "java.util.Set<Integer> {} = new java.util.HashSet<>();",
        methods: Some(["contains", "add"]),
    },
    widening: Some(Widening {
        words: &[
            ["int", "long"],
            ["Integer", "Long"],
            ["parseInt", "parseLong"],
            ["nextInt", "nextLong"],
            ["mapToInt", "mapToLong"],
        ],
        cast: "(long) ",
        format: None,
        common_type: None,
    }),
    overhauls: &[
        Overhaul::new(
            "quick-lookup",
            r"\bNAME\.contains\(",
            &[
                [r"\b(?<at>\w*List)<\w+> NAME\b", "java.util.Set"],
                [r"\bNAME *= *new (?<at>\w+List)", "java.util.HashSet"],
            ],
        ),
        Overhaul::new(
            "array-list",
            r"\bNAME\b.*\.get\(",
            &[[r"\b(?<at>LinkedList)<", "java.util.ArrayList"]],
        ),
        Overhaul::new(
            "deque",
            r"\bNAME\.remove\(0\)",
            &[
                [r"\b(?<at>ArrayList)<.*> NAME\b", "java.util.LinkedList"],
                [r"\bNAME *= *new (?<at>ArrayList)", "java.util.LinkedList"],
            ],
        ),
        Overhaul::new(
            "string-builder",
            r"\bNAME *\+=",
            &[
                [r#"\bString NAME *= *("[^"]*")"#, "StringBuilder NAME = new StringBuilder($1)"],
                [r"\bNAME *\+= *([^;]+);", "NAME.append($1);"],
            ],
        ),
        Overhaul::new(
            "fast-input",
            r"\bScanner NAME\b",
            &[
                [r"\b(?<at>Scanner) NAME\b", "java.util.StringTokenizer"],
                [
                    r"new Scanner\(System\.in\)",
                    r#"new java.util.StringTokenizer(new java.io.BufferedReader(new java.io.InputStreamReader(System.in)).lines().collect(java.util.stream.Collectors.joining(" ")))"#,
                ],
                [r"\bNAME\.nextInt\(\)", "Integer.parseInt(NAME.nextToken())"],
                [r"\bNAME\.nextLong\(\)", "Long.parseLong(NAME.nextToken())"],
                [r"\bNAME\.next\(\)", "NAME.nextToken()"],
                [r"\bNAME\.close\(\);", ""],
            ],
        ),
        Overhaul {
            first: Some(
                "System.setOut(new java.io.PrintStream(new java.io.BufferedOutputStream(System.out, 1 << 16)));",
            ),
            last: Some("System.out.flush();"),
            ..Overhaul::new("buffered-output", r"System\.out\.print", &[])
        },
    ],
    rewrites: &[
        Rewrite("standard-input", r"System\.setIn\(", ""),
        Rewrite(
            "standard-input",
            r"new FileReader\([^()]*\)",
            "new java.io.InputStreamReader(System.in)",
        ),
        Rewrite("standard-input", r"new File(?:InputStream)?\([^()]*\)", "System.in"),
        Rewrite("reading", r"\.charAt\((?<at>\w+)\)", "2 * $at"),
        Rewrite("reading", r#"\.split\((?<at>"")\)"#, r#"" ""#),
        Rewrite("copy", r"\] *= *\w+\[\w+\](?<at>);", ".clone()"),
        Rewrite(
            "copy",
            r"= *(?<at>(\w+)\.clone\(\));",
            "java.util.Arrays.stream($2).map(int[]::clone).toArray(int[][]::new)",
        ),
        Rewrite("set", r"\w*List(<\w+> \w+ *= *new )\w+List", "java.util.Set${1}java.util.HashSet"),
        Rewrite(
            "equals",
            r#"([a-z][\w.\[\]]*(?:\(\w*\))?) *== *([a-z"][\w.\[\]"]*(?:\(\w*\))?)"#,
            "$1.equals($2)",
        ),
        Rewrite(
            "equals",
            r#"([a-z][\w.\[\]]*(?:\(\w*\))?) *!= *([a-z"][\w.\[\]"]*(?:\(\w*\))?)"#,
            "!$1.equals($2)",
        ),
        Rewrite("number-or-text", r#"\.write\((?<at>[^"'\n]*)\);"#, "String.valueOf($at)"),
    ],
};

fn scope_of(name: Node) -> Option<Node> {
    let declarers = ["variable_declarator", "formal_parameter", "enhanced_for_statement"];
    let is_declared = name.is_field(&["name"]) && declarers.contains(&name.parent()?.rule());
    if !is_declared {
        return None;
    }
    name.outwards().find(|around| around.is_scope() || around.rule() == "class_body")
}
