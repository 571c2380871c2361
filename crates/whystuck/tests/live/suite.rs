//! Runs the live tests. A suite's lab starts with its first test and goes with its last, so any test can be run alone.

use std::{
    process::ExitCode,
    sync::{Arc, OnceLock, RwLock},
};

use libtest_mimic::{Arguments, Trial};

use crate::lab::Lab;

/// Tests that share a lab.
pub struct Suite {
    name: &'static str,
    tests: Vec<Test>,
    needs_quiet: bool,
}

pub struct Test {
    name: String,
    body: Box<dyn FnOnce(&Lab) + Send>,
    is_exclusive: bool,
}

/// The tests that these functions are, under their names.
macro_rules! tests {
    ($($function:path),* $(,)?) => { vec![$($crate::suite::Test::new(stringify!($function), $function)),*] };
}
pub(crate) use tests;

impl Test {
    pub fn new(name: &str, body: impl FnOnce(&Lab) + Send + 'static) -> Self {
        Self { name: name.to_owned(), body: Box::new(body), is_exclusive: false }
    }

    /// It affects the whole cluster, so no other test uses its lab meanwhile. It must leave the lab healthy.
    pub fn exclusive(self) -> Self {
        Self { is_exclusive: true, ..self }
    }
}

impl Suite {
    pub fn new(name: &'static str, tests: Vec<Test>) -> Self {
        Self { name, tests, needs_quiet: false }
    }

    /// Its tests show that nothing is late, which is true only on a machine that isn't overloaded. So the other suites
    /// wait for it. It must come first.
    pub fn on_a_quiet_machine(self) -> Self {
        Self { needs_quiet: true, ..self }
    }
}

/// A lab, for as long as a test that needs it is left.
struct Shared {
    name: &'static str,
    lab: OnceLock<Lab>,
    turn: RwLock<()>,
    is_over: Arc<OnceLock<()>>,
}

impl Drop for Shared {
    fn drop(&mut self) {
        self.is_over.get_or_init(|| ());
    }
}

pub fn run(suites: Vec<Suite>) -> ExitCode {
    let mut arguments = Arguments::from_args();
    let obstacle = Lab::obstacle();
    if let Some(why) = &obstacle {
        assert!(std::env::var("CI").as_deref() != Ok("true"), "CI may not skip the live tests. {why}");
        eprintln!("The live tests are skipped. {why}");
    }
    let mut trials = Vec::new();
    let mut quiet: Option<Arc<OnceLock<()>>> = None;
    for Suite { name, tests, needs_quiet } in suites {
        let shared = Arc::new(Shared { name, lab: OnceLock::new(), turn: RwLock::new(()), is_over: Arc::default() });
        for test in tests {
            let (shared, quiet) = (shared.clone(), quiet.clone());
            let trial = Trial::test(format!("{name}::{}", test.name), move || {
                quiet.inspect(|is_over| *is_over.wait());
                let lab = shared.lab.get_or_init(|| Lab::up(shared.name));
                // A test that has failed poisons the lock, and the others still take turns by it.
                let _alone = test.is_exclusive.then(|| shared.turn.write());
                let _beside = (!test.is_exclusive).then(|| shared.turn.read());
                (test.body)(lab);
                Ok(())
            });
            // Dropping a trial releases its share of the lab.
            if !arguments.is_filtered_out(&trial) {
                trials.push(trial.with_ignored_flag(obstacle.is_some()));
            }
        }
        if needs_quiet {
            quiet = Some(shared.is_over.clone());
        }
    }
    // The tests spend their time waiting for controllers, not computing.
    arguments.test_threads = arguments.test_threads.or(Some(trials.len().max(1)));
    libtest_mimic::run(&arguments, trials).exit_code()
}
