//! What a name or a word says about the text beside it.

/// These count at the end of a longer word too, as in `PGPASSWORD`.
const PASSWORDS: [&str; 8] = [
    "password",
    "passwd",
    "passphrase",
    "passcode",
    "pwd",
    "requirepass",
    "storepass",
    "keypass",
];
const SECRETS: [&str; 9] = [
    "secret",
    "token",
    "credential",
    "credentials",
    "apikey",
    "accesskey",
    "secretkey",
    "privatekey",
    "authkey",
];
/// These count only as the whole last word of a name.
const LAST_WORDS: &str = "pass pw pin psk otp creds auth authorization masterauth bearer jwt sig signature hmac sas salt \
    cookie cookies session sessionid jsessionid phpsessid secrets tokens passwords keyring dockerconfigjson dockercfg literal";
/// After a credential's name, these say only in what form it is.
const FORMS: &str = "data value string str text raw json hash b64 base64 base encoded plain in";
/// After a credential's name, these make it the name of something else.
const ABOUT: &str = "file path dir name names namespace ref refs url uri endpoint type kind version ttl expiry expires \
    expiration length size count policy uid source provider seconds audience enabled required";
/// Before `key`, these make it the key of a map.
const MAP_KEYS: &str = "topology label annotation cache object public partition routing merge map volume queue selector";
/// Words that follow `token:` or `password` in ordinary error messages.
const PROSE: &str = "a access after already an and are as at attempt authentication bad be because been before but by call \
    can cannot change client connection context could couldn't deadline delete denied device dial did directory do does \
    empty eof error etcdserver exceeded exit expired expires failed failure field file for forbidden found from get given \
    has have http i/o if illegal in incorrect input input/output internal invalid is it key login lookup malformed \
    mismatch missing mount must net/http no not object of on open operation or parse patch permission please policy post \
    prompt provided put read refused rejected remove request required reset resource rpc secret secrets server \
    serviceaccounts should specified stale stat status target that the this timed timeout tls to token too transport \
    unable unauthenticated unauthorized unexpected unknown unlinkat unmount user using validation value was were when while \
    will with x509 yes you";

fn is_among(word: &str, list: &str) -> bool {
    list.split_ascii_whitespace()
        .any(|listed| listed.eq_ignore_ascii_case(word))
}

/// The words of `clientSecret`, `X-Vault-Token` or `DB_PASSWORD2`, in lower case.
fn split(name: &str) -> Vec<String> {
    let mut spaced = String::with_capacity(name.len() + 4);
    let mut previous = ' ';
    for c in name.chars() {
        if c.is_ascii_uppercase() && previous.is_ascii_lowercase() {
            spaced.push(' ');
        }
        spaced.push(if c.is_ascii_alphabetic() {
            c.to_ascii_lowercase()
        } else {
            ' '
        });
        previous = c;
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

fn is_credential_word(word: &str) -> bool {
    PASSWORDS
        .iter()
        .chain(&SECRETS)
        .any(|ending| word.ends_with(ending))
}

/// Whether a name ends in a word for a password.
pub fn is_password(name: &str) -> bool {
    split(name)
        .last()
        .is_some_and(|last| PASSWORDS.iter().any(|ending| last.ends_with(ending)))
}

/// Whether a name ends in a word for a credential, as `clientSecret` and `client-key-data` do.
pub fn names_credential(name: &str) -> bool {
    let mut words = split(name);
    while words.len() > 1
        && words
            .last()
            .is_some_and(|last| is_among(last, FORMS) || last.len() == 1)
    {
        words.pop();
    }
    match words.as_slice() {
        [.., kind, last] if last == "key" => !is_among(kind, MAP_KEYS),
        [.., kind, last] if last == "id" => kind == "secret" || kind == "session",
        [.., last] => last == "key" || is_credential_word(last) || is_among(last, LAST_WORDS),
        [] => false,
    }
}

/// Whether a name has a word for a credential anywhere, as `TOKEN_FOR_CI` does and `tokenFile` doesn't.
pub fn mentions_credential(name: &str) -> bool {
    let words = split(name);
    let is_about_one = words.last().is_some_and(|last| is_among(last, ABOUT));
    names_credential(name) || (!is_about_one && words.iter().any(|word| is_credential_word(word)))
}

/// Whether a word carries on a sentence, rather than giving a value.
pub fn is_prose(word: &str) -> bool {
    let is_shouted = word.len() > 3 && !word.contains(|c: char| c.is_ascii_lowercase());
    let is_status = word.len() == 3
        && word
            .parse::<u16>()
            .is_ok_and(|code| (400..600).contains(&code));
    is_status || !is_shouted && is_among(word.trim_start_matches('('), PROSE)
}

/// Whether a value is the path of a file. Base64 can begin with a slash too, but has capitals.
pub fn is_path(value: &str) -> bool {
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "/._~-".contains(c);
    value.starts_with(['/', '.']) && value.matches('/').count() > 1 && value.chars().all(is_plain)
}

/// Whether a value could be the name of an object or a label, with or without its namespace.
pub fn is_object_name(value: &str) -> bool {
    value
        .chars()
        .all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || "/.-".contains(c))
}
