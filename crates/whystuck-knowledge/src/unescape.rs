//! Undoes the quoting that logs and Events add to a message.

/// A message on one line, without the backslashes that each layer of quoting added.
pub fn unescape(message: &str) -> String {
    let mut plain = String::with_capacity(message.len());
    let mut characters = message.chars().peekable();
    while let Some(mut c) = characters.next() {
        if c == '\\' {
            while characters.next_if_eq(&'\\').is_some() {}
            c = match characters.next_if(|next| matches!(next, '"' | '\'' | 'n' | 't' | 'r')) {
                Some(quote @ ('"' | '\'')) => quote,
                Some(_) => ' ',
                None => '\\',
            };
        }
        if !c.is_whitespace() {
            plain.push(c);
        } else if !plain.is_empty() && !plain.ends_with(' ') {
            plain.push(' ');
        }
    }
    plain.truncate(plain.trim_end().len());
    plain
}
