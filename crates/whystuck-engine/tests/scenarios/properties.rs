//! What holds for every cluster, command line and course of events. `scripts/mutants` shows that each of these fails
//! without its guard.

use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use serde_json::json;
use whystuck_engine::plan::Outcome;
use whystuck_model::{
    action::{Action, Change, List},
    object::{Key, Kind},
    repair::Repair,
    report::Risk,
};

use crate::{
    build::{Operator, mount, scratch},
    drive::{Call, TIMEOUT, Tried, fix},
    world::{World, is_deleting, text},
};

/// What keeps a pod from going, once it is deleted.
#[derive(Clone, Copy, Debug)]
enum Blocker {
    Process {
        restart_policy: Option<&'static str>,
        respawns: bool,
    },
    Finalizer(Operator),
}

/// One application: a pod with or without an owner, and what belongs to it.
#[derive(Clone, Debug)]
struct App {
    namespace: &'static str,
    owner: Option<Kind>,
    has_scratch: bool,
    /// The reclaim policy of its claim, if it has one.
    policy: Option<&'static str>,
    /// What the owner owns besides.
    owns: [bool; 3],
    erases_when_scaled: bool,
    blocker: Option<Blocker>,
    /// The controller of the finalizer on a ConfigMap that owns a second claim.
    operator: Option<Operator>,
    /// Whether its pod, its claim and its ConfigMap are deleted.
    deleted: [bool; 3],
}

#[derive(Clone, Debug)]
struct Case {
    apps: Vec<App>,
    /// An operation, a resource, and whether the webhook's backend is only stopped.
    webhook: Option<((&'static str, &'static str), bool)>,
    is_shop_deleted: bool,
    forbidden: Option<Kind>,
    targets: Vec<Index>,
    remedy: Option<&'static str>,
    failing: Vec<usize>,
}

fn any_operator() -> impl Strategy<Value = Operator> {
    prop::sample::select(vec![
        Operator::Stopped,
        Operator::Stopped,
        Operator::Busy,
        Operator::Gone,
        Operator::Lookalike,
    ])
}

prop_compose! {
    fn any_app()(
        namespace in prop::sample::select(vec!["shop", "blog"]),
        owner in prop::sample::select(vec![None, Some(Kind::DEPLOYMENT), Some(Kind::STATEFUL_SET)]),
        (has_scratch, erases_when_scaled) in (prop::bool::weighted(0.3), prop::bool::weighted(0.3)),
        policy in prop::sample::select(vec![None, Some("Retain"), Some("Delete")]),
        owns in prop::array::uniform3(prop::bool::weighted(0.2)),
        blocker in prop::option::weighted(0.7, prop_oneof![
            (prop::sample::select(vec![None, None, Some("Always"), Some("Never")]), prop::bool::weighted(0.2))
                .prop_map(|(restart_policy, respawns)| Blocker::Process { restart_policy, respawns }),
            any_operator().prop_map(Blocker::Finalizer),
        ]),
        operator in prop::option::weighted(0.4, any_operator()),
        deleted in prop::array::uniform3(prop::bool::weighted(0.55)),
    ) -> App {
        App { namespace, owner, has_scratch, policy, owns, erases_when_scaled, blocker, operator, deleted }
    }
}

prop_compose! {
    fn any_case()(
        apps in prop::collection::vec(any_app(), 1..4),
        webhook in prop::option::weighted(0.3, (
            prop::sample::select(vec![("DELETE", "persistentvolumeclaims"), ("DELETE", "secrets"), ("UPDATE", "configmaps")]),
            any::<bool>(),
        )),
        is_shop_deleted in prop::bool::weighted(0.3),
        forbidden in prop::option::weighted(0.25, prop::sample::select(vec![Kind::VOLUME, Kind::SECRET, Kind::DEPLOYMENT, Kind::CLAIM])),
        targets in prop::collection::vec(any::<Index>(), 0..4),
        remedy in prop::option::weighted(0.25, prop::sample::select(vec!["scale-down", "delete-owner", "remove-finalizer"])),
        failing in prop::collection::vec(0..3_usize, 0..2),
    ) -> Case {
        Case { apps, webhook, is_shop_deleted, forbidden, targets, remedy, failing }
    }
}

impl App {
    /// Adds it, and returns the objects that are to be deleted.
    fn install(&self, world: &mut World, name: &str) -> Vec<Key> {
        let claim = self
            .policy
            .map(|policy| world.claim(self.namespace, &format!("data-{name}-0"), policy));
        let volumes: Vec<_> = claim
            .iter()
            .map(mount)
            .chain(self.has_scratch.then(scratch))
            .collect();
        let (top, pod) = match &self.owner {
            Some(kind) => world.workload(kind.clone(), self.namespace, name, &volumes),
            None => (
                world.pod(self.namespace, name, &volumes),
                Kind::POD.in_namespace(self.namespace, name),
            ),
        };
        if self.erases_when_scaled && top.kind == Kind::STATEFUL_SET {
            world.get(&top)["spec"]["persistentVolumeClaimRetentionPolicy"] =
                json!({"whenScaled": "Delete"});
        }
        let belongings = [
            claim.clone(),
            Some(world.plain(Kind::SECRET, self.namespace, name)),
            Some(world.load_balancer(self.namespace, name)),
        ];
        for (key, is_owned) in belongings.iter().zip(self.owns) {
            if let (Some(key), true) = (key, is_owned) {
                world.own(&top, key, key.kind == Kind::SERVICE);
            }
        }
        match self.blocker {
            Some(Blocker::Finalizer(operator)) => {
                world.finalize(&pod, &format!("drain{name}"), operator)
            }
            Some(Blocker::Process {
                restart_policy,
                respawns,
            }) => {
                let within = restart_policy.map(|policy| {
                    let agent = world.pod("system", &format!("agent{name}"), &[]);
                    world.get(&agent)["spec"]["restartPolicy"] = json!(policy);
                    agent
                });
                world.hold(&pod, within, respawns);
            }
            None => {}
        }
        let settings = self.operator.map(|operator| {
            let settings = world.plain(Kind::CONFIG_MAP, self.namespace, name);
            world.finalize(&settings, &format!("keeper{name}"), operator);
            let spare = world.claim(
                self.namespace,
                &format!("spare-{name}"),
                self.policy.unwrap_or("Retain"),
            );
            world.own(&settings, &spare, false);
            settings
        });
        [Some(pod), claim, settings]
            .into_iter()
            .zip(self.deleted)
            .filter_map(|(key, is)| key.filter(|_| is))
            .collect()
    }
}

impl Case {
    fn set_up(&self, allow: Risk) -> (World, Call) {
        let mut world = World::new();
        let mut doomed = Vec::new();
        for (app, name) in self.apps.iter().zip(["alpha", "bravo", "delta"]) {
            doomed.extend(app.install(&mut world, name));
        }
        doomed.extend(self.is_shop_deleted.then(|| Kind::NAMESPACE.named("shop")));
        // People name what is stuck, what has gone since, what is healthy, and what never was.
        let mut names = [
            doomed.clone(),
            doomed.clone(),
            world.keys(&Kind::POD),
            world.keys(&Kind::REPLICA_SET),
        ]
        .concat();
        names.push(Kind::POD.in_namespace("shop", "alpha-rs-zzzzz"));
        for key in &doomed {
            world.delete(key);
        }
        if let Some(((operation, resource), has_backend)) = self.webhook {
            world.webhook("guard", operation, resource, has_backend);
        }
        world.remove(&[]);
        world.forbidden.extend(self.forbidden.clone());
        let targets: Vec<_> = self.targets.iter().map(|index| index.get(&names)).collect();
        let mut call = Call {
            failing: self.failing.clone(),
            ..fix(&targets, allow)
        };
        call.consent.remedy = self.remedy.map(str::to_owned);
        (world, call)
    }
}

/// Whether a change is to something that really holds a deletion, going by what the simulation knows.
fn removes_a_blocker(
    Tried {
        action,
        before: world,
        ..
    }: &Tried,
) -> bool {
    let deleting = || {
        world
            .objects
            .iter()
            .filter(|(_, object)| is_deleting(object))
    };
    let is_needed = |finalizer: &String| {
        deleting().any(|(_, object)| object["metadata"]["finalizers"][0] == *finalizer)
    };
    match action {
        Action::Host {
            repair: Repair::EndProcess { pid, .. },
            ..
        } => world.holders.get(pid).is_none_or(|holder| {
            deleting().any(|(_, pod)| text(pod, "/metadata/uid") == holder.held)
        }),
        Action::Api {
            key,
            change: Change::Evict | Change::Delete { .. },
            ..
        } if key.kind == Kind::POD => {
            deleting().any(|(claim, _)| claim.kind == Kind::CLAIM && world.uses(key, claim))
        }
        Action::Api {
            key,
            change: Change::Scale { from: 0, .. },
            ..
        } if key.name != "guard" => world
            .operators
            .iter()
            .any(|(finalizer, operator)| operator == key && is_needed(finalizer)),
        Action::Api {
            change:
                Change::Remove {
                    list: List::Finalizers,
                    name,
                    ..
                },
            ..
        } => !world.busy.contains(name),
        Action::Api { key, .. } => key.name == "guard" && deleting().next().is_some(),
        Action::Host { .. } => false,
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: std::env::var("PROPTEST_CASES").map_or(160, |cases| cases.parse().unwrap()),
        rng_seed: RngSeed::Fixed(11),
        failure_persistence: None,
        max_shrink_iters: 60,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_second_run_changes_nothing(case in any_case(), allow in prop::sample::select(vec![Risk::Disruptive, Risk::Destructive])) {
        let (mut world, mut call) = case.set_up(allow);
        call.failing.clear();
        // A run that has left a goal behind may rightly be taken further.
        if !matches!(call.run(&mut world).outcome, Some(Outcome::Unfinished(_) | Outcome::NoStepWorked)) {
            prop_assert_eq!(call.run(&mut world).remedies(), [""; 0]);
        }
    }

    #[test]
    fn nothing_is_touched_unless_it_holds_a_goal_or_the_user_asked(case in any_case()) {
        let (mut world, call) = case.set_up(Risk::Destructive);
        for tried in call.run(&mut world).tried {
            let is_asked_for = call.consent.remedy.as_deref() == Some(tried.remedy.id.as_str());
            prop_assert!(is_asked_for || removes_a_blocker(&tried), "{}", tried.remedy.summary);
        }
    }

    #[test]
    fn below_destructive_no_data_is_lost(case in any_case()) {
        // Few users may read volumes, whose reclaim policy decides what is lost.
        for forbidden in [case.forbidden.clone(), Some(Kind::VOLUME)] {
            let (mut world, call) = Case { forbidden, ..case.clone() }.set_up(Risk::Disruptive);
            let story = call.run(&mut world);
            prop_assert!(world.lost.is_empty(), "{:?} lost {:?}", story.remedies(), world.lost);
        }
    }

    #[test]
    fn no_destructive_step_follows_a_failed_one(case in any_case()) {
        let (mut world, mut call) = case.set_up(Risk::Destructive);
        call.failing.push(0);
        let story = call.run(&mut world);
        let mut after_failure = story.tried.iter().skip_while(|tried| tried.has_worked).skip(1);
        prop_assert!(after_failure.all(|tried| tried.remedy.risk != Risk::Destructive), "{:?}", story.remedies());
    }

    #[test]
    fn no_destructive_step_rests_on_a_gap(case in any_case()) {
        let (mut world, call) = case.set_up(Risk::Destructive);
        for tried in call.run(&mut world).tried {
            prop_assert!(!tried.had_gap || tried.remedy.risk != Risk::Destructive, "{}", tried.remedy.summary);
        }
    }

    #[test]
    fn the_run_ends(case in any_case(), is_restless in any::<bool>()) {
        let (mut world, call) = case.set_up(Risk::Destructive);
        // Before each look, every holder gives way to another.
        let story = call.run_with(&mut world, |world, _| {
            for holder in std::mem::take(&mut world.holders) {
                world.serial += 1;
                world.holders.insert(if is_restless { world.serial } else { holder.0 }, holder.1);
            }
        });
        prop_assert!(story.outcome.is_some() && story.time < TIMEOUT + TIMEOUT / 5, "{:?}", story.time);
    }
}
