//! Links the few parts of the C++ runtime that OpenH264 uses into the program. Loading the whole
//! shared library would add most of a millisecond to the start of every command.

use std::path::Path;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let mut compiler = cc::Build::new().cpp(true).get_compiler().to_command();
    let answer = compiler.arg("-print-file-name=libstdc++.a").output();
    // Some systems ship only the shared library, and the compiler then gives the bare name back.
    if answer
        .is_ok_and(|answer| Path::new(String::from_utf8_lossy(&answer.stdout).trim()).is_absolute())
    {
        println!("cargo::rustc-link-lib=static:-bundle=stdc++");
    }
}
