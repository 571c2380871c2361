//! Each row of "Risk" in `docs/fixing.md` that the API shows.

use serde_json::json;
use whystuck_engine::plan::Obstacle;
use whystuck_model::{
    object::{Key, Kind},
    question::{Question, Topic},
    report::Risk::{self, Destructive, Disruptive, Safe},
};

use crate::{
    build::{Operator, mount, scratch},
    drive::fix,
    world::World,
};

/// Checks a remedy's risk and summary, in a plain diagnosis and in a plan.
#[track_caller]
pub fn rated(world: &World, target: &Key, id: &str, risk: Risk, words: &str) {
    for is_for_plan in [false, true] {
        let report = world
            .look(&Question {
                is_for_plan,
                ..fix(&[target], Safe).question()
            })
            .report;
        let mut remedies = report.findings.iter().flat_map(|finding| &finding.remedies);
        let remedy = remedies
            .find(|remedy| remedy.id.as_str() == id)
            .unwrap_or_else(|| panic!("no {id} in {report:#?}"));
        assert!(
            remedy.risk == risk && remedy.summary.contains(words),
            "({}) {}",
            remedy.risk,
            remedy.summary
        );
    }
}

pub fn with_stuck_pod() -> (World, Key) {
    let mut world = World::new();
    let pod = world.pod("shop", "app", &[scratch()]);
    world.hold(&pod, None, false);
    world.remove(&[&pod]);
    (world, pod)
}

#[test]
fn a_step_runs_only_if_its_risk_is_allowed() {
    let (mut world, pod) = with_stuck_pod();
    assert_eq!(
        fix(&[&pod], Safe).run(&mut world).obstacles,
        [Obstacle::TooRisky(Disruptive)]
    );
    assert!(fix(&[&pod], Disruptive).run(&mut world).is_success());
}

#[test]
fn a_deleted_pods_own_scratch_space_is_no_loss() {
    let mut world = World::new();
    let claim = world.claim("shop", "app-cache", "Delete");
    let pod = world.pod(
        "shop",
        "app",
        &[scratch(), json!({"name": "cache", "ephemeral": {}})],
    );
    world.own(&pod, &claim, true);
    world.hold(&pod, None, false);
    world.remove(&[&pod]);
    rated(&world, &pod, "end-holder", Disruptive, "");
}

#[test]
fn what_an_owner_takes_with_it_is_named() {
    for (kind, words) in [
        (Kind::CLAIM, "pv-spare"),
        (Kind::SECRET, "Secret shop/spare"),
        (Kind::SERVICE, "load balancer"),
    ] {
        let mut world = World::new();
        let (set, pod) = world.workload(Kind::STATEFUL_SET, "shop", "db", &[]);
        rated(&world, &pod, "delete-owner", Disruptive, "");
        let between = world.plain(Kind::SERVICE_ACCOUNT, "shop", "between");
        let spare = match &*kind.name {
            "Secret" => world.plain(kind, "shop", "spare"),
            "Service" => world.load_balancer("shop", "spare"),
            _ => world.claim("shop", "spare", "Delete"),
        };
        world.own(&set, &between, false);
        world.own(&between, &spare, false);
        rated(&world, &pod, "delete-owner", Destructive, words);
        rated(&world, &pod, "scale-down", Disruptive, "");
    }
}

#[test]
fn a_second_owner_keeps_a_dependent_only_while_it_exists() {
    let mut world = World::new();
    let (top, pod) = world.workload(Kind::DEPLOYMENT, "shop", "web", &[]);
    let (other, secret) = (
        world.plain(Kind::CONFIG_MAP, "shop", "other"),
        world.plain(Kind::SECRET, "shop", "key"),
    );
    world.own(&top, &secret, false);
    world.own(&other, &secret, false);
    rated(&world, &pod, "delete-owner", Disruptive, "");
    // A namesake is not the owner.
    world.plain(Kind::CONFIG_MAP, "shop", "other");
    rated(&world, &pod, "delete-owner", Destructive, "Secret shop/key");
}

#[test]
fn an_owner_that_orphans_its_dependents_takes_none() {
    let mut world = World::new();
    let (owner, claim) = (
        world.plain(Kind::CONFIG_MAP, "shop", "owner"),
        world.claim("shop", "data", "Delete"),
    );
    world.own(&owner, &claim, false);
    world.finalize(&owner, "keeper", Operator::Stopped);
    world.remove(&[&owner]);
    rated(&world, &owner, "scale-up", Destructive, "pv-data");
    world.get(&owner)["metadata"]["finalizers"] = json!(["example.com/keeper", "orphan"]);
    rated(&world, &owner, "scale-up", Disruptive, "");
}

#[test]
fn a_retention_policy_counts_before_its_owner_references_are_written() {
    for (when, id) in [
        ("whenDeleted", "delete-owner"),
        ("whenScaled", "scale-down"),
    ] {
        let mut world = World::new();
        let claim = world.claim("shop", "data-db-0", "Delete");
        let (set, pod) = world.workload(Kind::STATEFUL_SET, "shop", "db", &[mount(&claim)]);
        rated(&world, &pod, id, Disruptive, "");
        world.get(&set)["spec"]["persistentVolumeClaimRetentionPolicy"] = json!({when: "Delete"});
        rated(&world, &pod, id, Destructive, "pv-data-db-0");
    }
}

#[test]
fn stopping_a_running_pod_erases_its_local_data() {
    let mut world = World::new();
    let (_, pod) = world.workload(Kind::DEPLOYMENT, "shop", "web", &[scratch()]);
    rated(&world, &pod, "scale-down", Destructive, "emptyDir work");
}

#[test]
fn an_owned_namespace_or_crd_goes_with_all_that_is_in_it() {
    for (key, body) in [
        (Kind::NAMESPACE.named("blog"), json!({})),
        (
            Kind::CRD.named("a.example.com"),
            json!({"spec": {"group": "example.com", "names": {"kind": "A"}}}),
        ),
    ] {
        let mut world = World::new();
        let owner = world.add(&Kind::CLUSTER_ROLE.named("tenant"), json!({}));
        world.add(&key, body);
        world.own(&owner, &key, true);
        rated(
            &world,
            &key,
            "delete-owner",
            Destructive,
            &format!("all that is in {key} is lost"),
        );
    }
}

#[test]
fn deleting_an_owner_that_is_a_config_map_or_a_custom_resource_is_destructive() {
    let mut world = World::new();
    let (owner, account) = (
        world.plain(Kind::CONFIG_MAP, "shop", "owner"),
        world.plain(Kind::SERVICE_ACCOUNT, "shop", "a"),
    );
    world.own(&owner, &account, true);
    rated(
        &world,
        &account,
        "delete-owner",
        Destructive,
        "all that is in ConfigMap shop/owner",
    );
    let owner = world.plain(Kind::new("example.com", "Database"), "shop", "orders");
    let account = world.plain(Kind::SERVICE_ACCOUNT, "shop", "b");
    world.own(&owner, &account, true);
    rated(
        &world,
        &account,
        "delete-owner",
        Destructive,
        "the operator of Database shop/orders",
    );
}

#[test]
fn freeing_a_pod_lets_its_deleted_namespace_go_on_whichever_is_named() {
    for (policy, risk, words) in [
        ("Delete", Destructive, "pv-data"),
        ("Retain", Disruptive, ""),
    ] {
        let (mut world, pod) = with_stuck_pod();
        let namespace = Kind::NAMESPACE.named("shop");
        world.claim("shop", "data", policy);
        world.remove(&[&namespace]);
        rated(&world, &pod, "end-holder", risk, words);
        rated(&world, &namespace, "end-holder", risk, words);
    }
}

#[test]
fn a_repair_counts_the_other_deletions_that_it_frees() {
    let mut world = World::new();
    let (named, other) = (
        world.plain(Kind::CONFIG_MAP, "shop", "named"),
        world.pod("blog", "other", &[]),
    );
    world.finalize(&named, "keeper", Operator::Stopped);
    world.finalize(&other, "keeper", Operator::Stopped);
    world.claim("blog", "data", "Delete");
    world.remove(&[&named]);
    rated(&world, &named, "scale-up", Disruptive, "");
    world.remove(&[&Kind::NAMESPACE.named("blog")]);
    rated(&world, &named, "scale-up", Destructive, "pv-data");
}

#[test]
fn ending_a_process_of_another_pod_names_that_pod() {
    for (policy, risk) in [
        ("Always", Disruptive),
        ("OnFailure", Destructive),
        ("Never", Destructive),
    ] {
        let mut world = World::new();
        let (pod, trainer) = (
            world.pod("shop", "app", &[]),
            world.pod("blog", "trainer", &[]),
        );
        world.get(&trainer)["spec"]["restartPolicy"] = json!(policy);
        world.hold(&pod, Some(trainer), false);
        world.remove(&[&pod]);
        rated(
            &world,
            &pod,
            "end-holder",
            risk,
            "pod blog/trainer, which is running",
        );
    }
}

#[test]
fn an_impact_that_cannot_be_read_is_destructive() {
    for kind in [Kind::SECRET, Kind::CLAIM, Kind::NAMESPACE] {
        let (mut world, pod) = with_stuck_pod();
        world.forbidden.insert(kind);
        rated(&world, &pod, "end-holder", Destructive, "could not be read");
    }
}

#[test]
fn preflight_foresees_the_losses_that_fix_names() {
    let mut world = World::new();
    let (top, _) = world.workload(Kind::DEPLOYMENT, "shop", "web", &[scratch()]);
    for owned in [
        world.claim("shop", "data", "Delete"),
        world.plain(Kind::SECRET, "shop", "key"),
    ] {
        world.own(&top, &owned, false);
    }
    let forecast = world
        .look(&Question::new(Topic::Preflight(vec![top]), 30))
        .report;
    assert_eq!(forecast.findings.len(), 3, "{forecast:#?}");
    for finding in forecast.findings {
        rated(
            &world,
            &Kind::REPLICA_SET.in_namespace("shop", "web-rs"),
            "delete-owner",
            Destructive,
            &finding.summary,
        );
    }
}

#[test]
fn a_plan_counts_the_deletions_of_any_kind_that_a_repair_frees() {
    let mut world = World::new();
    let (named, other) = (
        world.plain(Kind::CONFIG_MAP, "shop", "named"),
        world.plain(Kind::SERVICE_ACCOUNT, "blog", "other"),
    );
    let claim = world.claim("blog", "data", "Delete");
    world.own(&other, &claim, false);
    for key in [&named, &other] {
        world.finalize(key, "keeper", Operator::Stopped);
    }
    world.remove(&[&named, &other]);
    assert_eq!(
        fix(&[&named], Disruptive).run(&mut world).obstacles,
        [Obstacle::TooRisky(Destructive)]
    );
}

#[test]
fn starting_a_controller_that_prunes_is_destructive() {
    let mut world = World::new();
    let finalizers = json!({"finalizers": ["resources-finalizer.argocd.argoproj.io"]});
    let application = world.add(
        &Kind::new("argoproj.io", "Application").in_namespace("system", "shop"),
        json!({"metadata": finalizers}),
    );
    let template = json!({"metadata": {"labels": {"app.kubernetes.io/name": "argocd-application-controller"}}});
    world.add(
        &Kind::STATEFUL_SET.in_namespace("system", "gitops"),
        json!({"spec": {"replicas": 0, "template": template}}),
    );
    world.remove(&[&application]);
    rated(
        &world,
        &application,
        "scale-up",
        Destructive,
        "may delete data",
    );
}

#[test]
fn evicting_a_task_loses_its_work() {
    for (policy, risk) in [("Always", Disruptive), ("Never", Destructive)] {
        let mut world = World::new();
        let claim = world.claim("shop", "data", "Retain");
        let pod = world.pod("shop", "import", &[mount(&claim)]);
        world.get(&pod)["spec"]["restartPolicy"] = json!(policy);
        world.remove(&[&claim]);
        rated(&world, &claim, "delete-pod", risk, "evict pod shop/import");
    }
}

#[test]
fn an_api_group_that_is_down_is_no_unread_impact() {
    let (mut world, pod) = with_stuck_pod();
    world.broken_apis.push("metrics.example.com/v1");
    rated(&world, &pod, "end-holder", Disruptive, "scanner");
}
