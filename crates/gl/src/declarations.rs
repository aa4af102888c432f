//! The uniforms and inputs that a shader's text declares.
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

/// An input that the fragment shader declares and uses, and that the vertex shader does not even mention.
///
/// Only what is surely compiled counts, so this finds no fault in a sound pair, and misses some in others.
pub(crate) fn unmatched_input(vertex: &str, fragment: &str) -> Option<String> {
    let fragment = without_comments(fragment);
    let certain = unconditional_lines(&fragment);
    let words: Vec<&str> = tokens(&certain).collect();
    let all_words: Vec<&str> = tokens(&fragment).collect();
    let vertex = without_comments(vertex);

    // Between brackets, `in` marks a function's parameter.
    let mut open_brackets = 0;
    for (index, &word) in words.iter().enumerate() {
        match word {
            "(" => open_brackets += 1,
            ")" => open_brackets -= 1,
            "in" if open_brackets == 0 => {
                let statement = words[index + 1..].split(|&word| word == ";").next()?;
                for Declaration { name, .. } in names_in(statement) {
                    let is_used = words.iter().filter(|&&word| word == name).count() > 1;
                    let is_macro = all_words.windows(2).any(|pair| pair == ["define", name.as_str()]);
                    if is_used && !is_macro && !tokens(&vertex).any(|word| word == name) {
                        return Some(name);
                    }
                }
            }
            _ => {}
        }
    }
    None
}

/// The code without its directives, and without anything between an `#if` and its `#endif`.
fn unconditional_lines(code: &str) -> String {
    let mut kept = String::new();
    let mut open_conditions = 0;
    for line in code.lines() {
        match line.trim_start().strip_prefix('#').map(str::trim_start) {
            Some(directive) if directive.starts_with("if") => open_conditions += 1,
            Some(directive) if directive.starts_with("endif") => open_conditions -= 1,
            None if open_conditions == 0 => {
                kept.push_str(line);
                kept.push('\n');
            }
            _ => {}
        }
    }
    kept
}

/// Reads what follows `uniform` or `in`, such as `highp vec3 a, b[2] = ...`.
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
            after_slash.find('\n').map_or("", |end| &after_slash[end..])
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

    #[test]
    fn an_input_is_unmatched_only_if_it_is_surely_used() {
        let unmatched = |fragment| unmatched_input("out vec2 v_uv; // uv", fragment);
        assert_eq!(
            unmatched("#if A\n#endif // A\nin vec2 v_uv, uv; f(uv);"),
            Some("uv".into())
        );
        for sound in [
            "in vec2 v_uv; f(v_uv);",
            "in vec2 uv;",
            "in vec2 uv;\n#ifdef A\nf(uv);\n#endif",
            "#define uv v_uv\nin vec2 uv; f(uv);",
            "void f(in vec2 uv) { g(uv); }",
            "in Block { vec2 v_uv; } block; f(block.v_uv);",
        ] {
            assert_eq!(unmatched(sound), None, "{sound}");
        }
    }
}
