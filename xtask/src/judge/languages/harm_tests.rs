//! The checks that decide whether edited copies of a source may run.

use crate::judge::syntax::Tree;

/// The source from the first word on that is not known to be harmless.
fn harm(language: &str, source: &str) -> Option<String> {
    let idioms = super::named(language).unwrap().idioms.unwrap();
    (idioms.find_harm)(&Tree::parse(&idioms.grammar, source)).map(|at| source[at..].to_owned())
}

/// Each line of the lists takes the place of `{}` in `frame`.
fn check(language: &str, frame: &str, harmless: &str, harmful: &str) {
    let source = |line: &str| frame.replace("{}", &line.trim().replace('¶', "\n"));
    let mut faults =
        Vec::from_iter(harmless.trim().lines().filter_map(|it| harm(language, &source(it))));
    faults.extend(harmful.trim().lines().map(source).filter(|it| harm(language, it).is_none()));
    assert_eq!(faults, [""; 0], "these were refused, or let through");
}

#[test]
fn python() {
    let harmless = r#"
        import io, os¶data = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline
        import os¶os.write(1, b"1")
        import threading¶threading.stack_size(1 << 26)¶threading.Thread(target=print).start()
        import re¶re.findall("0+", input())
        from sys import stdin, setrecursionlimit as limit¶limit(9)¶stdin.readline()
        from itertools import *¶combinations([], 3)
        lines = open(0).read()
        import sys¶sys.stdin = open("input.txt", "r")
        class Cell:¶  def __init__(self): self.open = True¶Cell().open
        # os.remove("a")¶print("open('a', 'w')")"#;
    let harmful = r#"
        open("a", "w")
        open("a", mode="r+")
        mode = "w"¶open("a", mode)
        save = open¶save("a", "w")
        def f(open): pass¶open("a", "w")
        def f(exec): pass¶exec("1")
        import os¶os.remove("a")
        import os as system¶system.unlink("a")
        import os¶other = os¶other.system("a")
        from os import remove¶remove("a")
        from os import *¶unlink("a")
        import io¶io.open("a", "w")
        import io¶io.FileIO("a", "w")
        import shutil
        import subprocess, sys
        import my_helper
        from pathlib import Path
        __import__("os").system("a")
        eval("1")
        import sys¶sys.modules["os"]
        import random¶random._os.remove("a")
        getattr(print, "__self__")
        print.__self__.open("a", "w")
        print(f"{open('a', 'w')}")"#;
    check("python", "{}", harmless, harmful);
}

#[test]
fn c_and_cpp() {
    let harmless = r#"
        #include <time.h>¶int main() { return clock(); }
        #include <sys/mman.h>¶int main() { char* p = (char*) mmap(0, 9, PROT_READ, MAP_SHARED, 0, 0); }
        int main() { freopen("input.txt", "rt", stdin); }
        int main() {¶#ifndef ONLINE_JUDGE¶freopen("out.txt", "w", stdout); system("pause");¶#endif¶}
        struct Cell { bool open; };¶int main() { Cell cell; return cell.open; }
        #include <bits/stdc++.h>¶#define rep(i, n) for (int i = 0; i < n; i++)¶int main() { rep(row, 3) std::cout << row; }
        int main() { std::vector<int> all(3); remove(all.begin(), all.end(), 0); }
        const int MOST = 9;¶std::vector<int> edges(MOST);¶int main() { return edges[0]; }
        int main() { /* system("a"); */ puts("unlink"); }"#;
    let harmful = r#"
        #include "/home/me/log.h"
        #include "../log.h"
        #include </home/me/log.h>
        #define HEADER "/a.h"¶#include HEADER
        int main() { freopen("out.txt", "w", stdout); }
        int main() { fopen("a", "r+"); }
        int main() { const char* mode = "w"; fopen("a", mode); }
        int main() { std::ofstream out("a"); }
        int main() { std::fstream out("a"); }
        int main() { std::filesystem::remove_all("a"); }
        int main() { ::system("a"); }
        int main() { remove("a"); }
        int main() { auto run = system; }
        struct Cell { bool open; };¶int main() { open("a", 1); }
        extern "C" int truncate(const char*, long);¶int main() { truncate("a", 0); }
        int main() { int truncate(const char*, long); truncate("a", 0); }
        int sync();¶int main() { sync(); }
        #define SAVE(name) fopen(name, "w")
        #define JOIN(a, b) a##b
        int main() { asm("syscall"); }
        int main() {¶#ifdef ONLINE_JUDGE¶system("a");¶#endif¶}"#;
    check("cpp", "{}", harmless, harmful);
}

#[test]
fn java() {
    let harmless = r#"
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out)); PrintWriter out = new PrintWriter(bw);
        new java.io.PrintWriter(System.out).flush();
        new Thread(null, () -> f(), "main", 1 << 26).start();
        System.setIn(new FileInputStream("input.txt"));
        Scanner in = new Scanner(new File("input.txt"));
        int most = Integer.MAX_VALUE; String text = "new FileWriter";"#;
    let harmful = r#"
        String input = "a"; new java.io.PrintWriter(input + ".log");
        new PrintWriter("a");
        String name = "a"; new PrintStream(name);
        new PrintWriter(new File("a"));
        new FileWriter("a");
        new java.io.FileOutputStream("a");
        new java . io . RandomAccessFile("a", "rw");
        new File("a").delete();
        java.nio.file.Files.delete(null);
        Runtime.getRuntime().exec("a");
        new ProcessBuilder("a").start();
        new java.net.Socket();
        new Formatter("a");
        "".getClass().forName("a");
        System.load("a");
        Stream.of("a").map(PrintWriter::new);
        new \u0046ileWriter("a");"#;
    let frame = "import java.io.*;\nimport java.nio.file.Files;\nclass Main { void f() { {} } }";
    check("java", frame, harmless, harmful);
}

#[test]
fn javascript() {
    let harmless = r#"
        const text = require("fs").readFileSync("/dev/stdin").toString();
        const fs = require("node:fs"); fs.readFileSync(0); fs.writeSync(1, "a");
        const { readFileSync } = require("fs");
        require("readline").createInterface({ input: process.stdin }).on("close", () => process.exit());
        class Queue { constructor() { this.open = []; } } new Queue();"#;
    let harmful = r#"
        require("fs").writeFileSync("a", "");
        const fs = require("fs"); fs.unlinkSync("a");
        const fs = require("fs"); fs["unlink" + "Sync"]("a");
        const fs = require("fs"), other = fs;
        const { rmSync: read } = require("fs");
        require("child_process");
        const helper = require("./helper");
        const load = require;
        import("fs");
        import fs from "fs";
        eval("1");
        [].map.constructor("1")();
        process.binding("fs");
        globalThis.process;
        fetch("a");"#;
    check("javascript", "{}", harmless, harmful);
}
