//! The player's files, for the page's list of them.

use std::path::Path;

use anyhow::{Context, Result};
use serde_json::json;
use twinwell_game::rule_file;
use twinwell_rules::Rules;
use wasm_bindgen::prelude::*;

use super::game::Game;
use super::request::Request;
use crate::platform::files::{load_replay, local_storage};

#[wasm_bindgen]
impl Game {
    /// As JSON: the files, and the presets' names.
    #[wasm_bindgen(js_name = listFiles)]
    pub fn list_files(&self) -> String {
        let mut files = Vec::new();
        for path in local_storage::all_files() {
            let bytes = local_storage::text(&path).map_or(0, |text| text.len());
            files.push(json!({"path": path, "bytes": bytes, "isUnsaved": local_storage::is_unsaved(&path)}));
        }
        json!({"files": files, "presets": rule_file::preset_names()}).to_string()
    }

    #[wasm_bindgen(js_name = downloadFile)]
    pub fn download_file(&mut self, path: &str) {
        self.request_or_warn(Request::download(Path::new(path)));
    }

    /// As a rule file, to be changed and opened again.
    #[wasm_bindgen(js_name = downloadPreset)]
    pub fn download_preset(&mut self, name: &str) {
        let rules = Rules::preset(name).context("there is no such preset");
        self.request_or_warn(rules.map(|rules| Request::Download {
            name: format!("my-{name}.toml"),
            text: rule_file::to_toml(&rules),
        }));
    }

    /// A picture of a replay's end.
    #[wasm_bindgen(js_name = downloadPicture)]
    pub fn download_picture(&mut self, path: &str) {
        let request = self.picture_of(Path::new(path));
        self.request_or_warn(request);
    }

    #[wasm_bindgen(js_name = deleteFile)]
    pub fn delete_file(&mut self, path: &str) {
        if let Err(error) = local_storage::remove(Path::new(path)) {
            self.warn(error.to_string());
        }
    }
}

impl Game {
    fn picture_of(&self, path: &Path) -> Result<Request> {
        let painter = self.painter.as_ref().context("the browser has taken WebGL away")?;
        let picture = painter.picture_of(load_replay(path)?, self.locale.ui_layer())?;
        Request::picture(&path.file_stem().unwrap_or_default().to_string_lossy(), &picture)
    }
}
