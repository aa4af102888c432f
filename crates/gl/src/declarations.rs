//! The uniforms that a shader's text declares.
//!
//! A driver lists only the uniforms that it kept, so it cannot tell one that it optimised away from a misspelt name.

/// One name from a `uniform` line.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Declaration {
    pub name: String,
    pub glsl_type: String,
}

/// Every branch of an `#if` counts. Members of uniform blocks do not, since they cannot be set one by one.
pub(crate) fn uniforms(source: &str) -> Vec<Declaration> {
    let code = without_comments(source);
    let mut declarations = Vec::new();
    let mut tokens = tokens(&code);
    while let Some(token) = tokens.next() {
        if token == "uniform" {
            let statement: Vec<&str> = tokens.by_ref().take_while(|&token| token != ";").collect();
            declarations.extend(names_in(&statement));
        }
    }
    declarations
}

/// Reads what follows `uniform`, such as `highp vec3 a, b[2] = ...`.
fn names_in(statement: &[&str]) -> Vec<Declaration> {
    let mut words = statement
        .iter()
        .copied()
        .filter(|word| !matches!(*word, "lowp" | "mediump" | "highp"));
    let Some(glsl_type) = words.next() else {
        return Vec::new();
    };
    let mut declarations = Vec::new();
    let mut open_brackets = 0;
    let mut expects_name = true;
    for word in words {
        match word {
            "{" => return Vec::new(),
            "(" | "[" => open_brackets += 1,
            ")" | "]" => open_brackets -= 1,
            _ if open_brackets > 0 => {}
            "," => expects_name = true,
            name if expects_name => {
                declarations.push(Declaration {
                    name: name.into(),
                    glsl_type: glsl_type.into(),
                });
                expects_name = false;
            }
            _ => {}
        }
    }
    declarations
}

fn without_comments(source: &str) -> String {
    let mut code = String::with_capacity(source.len());
    let mut rest = source;
    while let Some(slash) = rest.find('/') {
        code.push_str(&rest[..slash]);
        code.push(' ');
        let after_slash = &rest[slash + 1..];
        rest = if after_slash.starts_with('/') {
            after_slash.split_once('\n').map_or("", |(_, after)| after)
        } else if let Some(comment) = after_slash.strip_prefix('*') {
            comment.split_once("*/").map_or("", |(_, after)| after)
        } else {
            after_slash
        };
    }
    code + rest
}

/// Words, and single marks of punctuation.
fn tokens(code: &str) -> impl Iterator<Item = &str> {
    let mut rest = code;
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        let first = rest.chars().next()?;
        let word_end = rest.find(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
        let (token, after) = rest.split_at(word_end.unwrap_or(rest.len()).max(first.len_utf8()));
        rest = after;
        Some(token)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn declarations_are_found_in_any_layout_and_nowhere_else() {
        let source = "
            uniform highp vec3 a, b[2 * 3];  // uniform float commented;
            /* uniform float also_commented; é */ uniform
                float c = max(1.0 / 2.0, d), e;
            layout(std140) uniform Block { vec4 member; vec4 other; };
            float not_uniform;
            #if 0
            uniform mat4[2] f;
            #endif";
        let found: Vec<String> = uniforms(source)
            .iter()
            .map(|one| format!("{} {}", one.glsl_type, one.name))
            .collect();
        assert_eq!(found, ["vec3 a", "vec3 b", "float c", "float e", "mat4 f"]);
    }
}
