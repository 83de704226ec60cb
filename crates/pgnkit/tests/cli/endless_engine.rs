//! A UCI engine that searches for ever and reads nothing more, so that only a kill ends it. While
//! it searches, it holds a lock on the file `searching` of the working folder.

use std::{fs::File, io, thread, time::Duration};

fn main() -> io::Result<()> {
    for line in io::stdin().lines() {
        match line?.split(' ').next() {
            Some("uci") => println!("uciok"),
            Some("isready") => println!("readyok"),
            Some("go") => {
                let sign = File::create("searching")?;
                sign.lock()?;
                thread::sleep(Duration::from_secs(600));
            }
            _ => {}
        }
    }
    Ok(())
}
