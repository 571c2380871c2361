//! Credentials that stand alone: private keys, tokens whose issuer marks them, and long random strings.

use std::ops::Range;

use super::value;

/// How issuers begin their tokens. `LS0t` is a PEM block in base64, and `eyJ` is JSON.
const PREFIXES: &str = "eyJ LS0t AKIA ASIA AIza AGE-SECRET-KEY- ya29. ghp_ gho_ ghs_ ghu_ ghr_ github_pat_ glpat- glrt- glsa_ \
    gldt- xoxa- xoxb- xoxp- xoxs- xapp- hvs. hvb. hvr. sk_live_ sk_test_ rk_live_ whsec_ sk-proj- sk-ant- npm_ pypi-A dop_v1_ \
    dckr_pat_ shpat_ hf_ SG. sha256~ tskey- $2a$ $2b$ $2y$ $6$ $argon2";

/// The shortest string that is taken for random.
const SHORTEST: usize = 20;

pub fn find(text: &str, found: &mut Vec<Range<usize>>) {
    private_keys(text, found);
    let is_part = |c: char| c.is_ascii_alphanumeric() || "+/_-.~$".contains(c);
    let mut start = 0;
    for piece in text.split_inclusive(|c| !is_part(c)) {
        let word = piece
            .trim_end_matches(|c| !is_part(c))
            .trim_end_matches('.');
        if is_marked(word) || is_bootstrap_token(word) || is_random(word) {
            let rest = value::after(text, start + word.len());
            found.push(start..text.len() - rest.trim_start_matches('=').len());
        }
        start += piece.len();
    }
}

fn private_keys(text: &str, found: &mut Vec<Range<usize>>) {
    for (start, _) in text.match_indices("-----BEGIN ") {
        let block = value::after(text, start);
        if !value::between(block, 0, block.floor_char_boundary(48)).contains("PRIVATE KEY") {
            continue;
        }
        let last_line = block
            .split_once("-----END ")
            .and_then(|(_, last)| last.split_once("-----"));
        found.push(start..text.len() - last_line.map_or(0, |(_, rest)| rest.len()));
    }
}

fn is_marked(word: &str) -> bool {
    word.len() >= 9
        && PREFIXES.split_ascii_whitespace().any(|prefix| {
            word.strip_prefix(prefix)
                .is_some_and(|rest| rest.len() >= 5)
        })
}

/// kubeadm's tokens have 6 characters, a dot, and 16 more.
fn is_bootstrap_token(word: &str) -> bool {
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
    word.split_once('.').is_some_and(|(id, secret)| {
        (id.len(), secret.len()) == (6, 16)
            && id.chars().chain(secret.chars()).all(is_plain)
            && secret.contains(|c: char| c.is_ascii_digit())
    })
}

fn is_random(word: &str) -> bool {
    if word.len() < SHORTEST {
        return false;
    }
    // A path stays, whatever its folders are called. Base64 has no dot, and seldom a word between slashes.
    let is_folder = |part: &str| part.len() >= 3 && part.chars().all(|c| c.is_ascii_lowercase());
    if word.starts_with('/') && word.split('/').any(is_folder) {
        return false;
    }
    let mut runs = word.split(|c: char| !c.is_ascii_alphanumeric());
    runs.any(is_random_run) || word.split('.').any(is_base64)
}

/// Letters and digits that are mixed, in one case. Hexadecimal stays, since container ids and UIDs are.
fn is_random_run(run: &str) -> bool {
    let digits = run.chars().filter(char::is_ascii_digit).count();
    let beyond_hex = run.chars().filter(|c| !c.is_ascii_hexdigit()).count();
    let is_one_case = !run.contains(|c: char| c.is_ascii_uppercase())
        || !run.contains(|c: char| c.is_ascii_lowercase());
    run.len() >= SHORTEST
        && is_one_case
        && digits >= 2
        && beyond_hex * 4 > run.len()
        && changes_of_class(run) >= 4
}

/// Both cases, changing far more often than the words of `NodeUnpublishVolume` make them.
fn is_base64(text: &str) -> bool {
    let count = |test: fn(&char) -> bool| text.chars().filter(test).count();
    let (capitals, small) = (
        count(char::is_ascii_uppercase),
        count(char::is_ascii_lowercase),
    );
    let in_words: usize = text
        .split(|c: char| !c.is_ascii_lowercase())
        .map(str::len)
        .filter(|&length| length >= 3)
        .sum();
    text.len() >= SHORTEST
        && capitals * 6 >= text.len()
        && small * 8 >= text.len()
        && in_words * 2 < text.len()
        && changes_of_class(text) * 5 >= text.len() * 2
}

/// How often a digit, a capital or a small letter follows one of another class.
fn changes_of_class(text: &str) -> usize {
    let class = |c: char| (c.is_ascii_digit(), c.is_ascii_uppercase());
    text.chars()
        .zip(text.chars().skip(1))
        .filter(|&(a, b)| class(a) != class(b))
        .count()
}
