//! Downloads a model's files from Hugging Face. No other code of ninekey uses the network.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use indicatif::ProgressBar;
use ring::digest::{Context, SHA256};
use serde_json::Value;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Body};

use super::convert::{CONFIG, MAX_JSON_BYTES, Part, TOKENIZER, WEIGHTS};
use super::file::Origin;
use crate::input::{Error, ErrorKind, excerpt};

pub(super) const DEFAULT_MODEL: &str = "HuggingFaceTB/SmolLM2-135M";
const DEFAULT_REVISION: &str = "93efa2f097d58c2a74874c7e644dbc9b0cee75a2";
const DEFAULT_LICENCE: &str = "apache-2.0";
const DEFAULT_FILES: [(&str, u64, &str); 3] = [
    (CONFIG, 704, "1d556eab73b69c7f11f64c557a2f9c6f440bd4c6b89bb2584a6b498c92603843"),
    (TOKENIZER, 2_104_556, "9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c"),
    (WEIGHTS, 269_060_552, "80521b40281d6ce74e35c9282c22539e75aa0ac8578892b2a59955ef78d55da1"),
];

const DEFAULT_ENDPOINT: &str = "https://huggingface.co";
/// Four bytes for each weight of the largest model.
const MAX_WEIGHTS_BYTES: u64 = 8_000_000_000;
/// How long the server may stay silent.
const TIMEOUT: Duration = Duration::from_secs(60);

/// One revision of a model on the hub.
pub(super) struct Repository {
    agent: Agent,
    pub(super) endpoint: String,
    pub(super) origin: Origin,
    /// The name of each file, and its size and SHA-256 hash if they are known.
    files: [(&'static str, Option<u64>, Option<String>); 3],
}

impl Repository {
    /// The default model is known without a request. Any other is taken at its latest revision.
    pub(super) fn find(name: &str) -> Result<Repository, Error> {
        let is_word = |word: &str| {
            word.starts_with(|c: char| c.is_ascii_alphanumeric())
                && word.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
        };
        if !name.split_once('/').is_some_and(|(owner, model)| is_word(owner) && is_word(model)) {
            let cause = "is neither a folder nor a name like OWNER/MODEL";
            return Err(Error::invalid(format!("{} {cause}", excerpt(name))));
        }
        let endpoint = std::env::var("HF_ENDPOINT").ok().filter(|endpoint| !endpoint.is_empty());
        let endpoint = endpoint.as_deref().unwrap_or(DEFAULT_ENDPOINT).trim_end_matches('/').into();
        let origin = Origin {
            name: DEFAULT_MODEL.into(),
            revision: Some(DEFAULT_REVISION.into()),
            licence: Some(DEFAULT_LICENCE.into()),
        };
        let files = DEFAULT_FILES.map(|(name, size, hash)| (name, Some(size), Some(hash.into())));
        let default = Repository { agent: agent(), endpoint, origin, files };
        if name.eq_ignore_ascii_case(DEFAULT_MODEL) { Ok(default) } else { default.other(name) }
    }

    fn other(mut self, name: &str) -> Result<Repository, Error> {
        let url = format!("{}/api/models/{name}/revision/main?blobs=true", self.endpoint);
        let json = self.get(&url)?.read_to_vec().map_err(|error| failed(&url, error))?;
        let about: Value = serde_json::from_slice(&json).unwrap_or_default();
        let is_hash = |sha: &&str| sha.bytes().all(|byte| byte.is_ascii_hexdigit());
        let Some(revision) = about["sha"].as_str().filter(is_hash) else {
            return Err(Error::invalid("the answer describes no model").in_file(&url));
        };
        let licence = about["cardData"]["license"].as_str().map(str::to_owned);
        self.origin = Origin { name: name.into(), revision: Some(revision.into()), licence };
        let url = self.url(WEIGHTS);
        for (file, size, hash) in &mut self.files {
            let mut listed = about["siblings"].as_array().into_iter().flatten();
            let Some(listed) = listed.find(|listed| listed["rfilename"] == *file) else {
                return Err(Error::invalid(format!("{name} has no {file}, which ninekey needs")));
            };
            *size = listed["size"].as_u64();
            *hash = listed["lfs"]["sha256"].as_str().map(str::to_owned);
            // A mirror may not list the sizes.
            if *file == WEIGHTS && size.is_none() {
                let answer = self.agent.head(&url).call().map_err(|error| failed(&url, error))?;
                let length = answer.headers().get("content-length");
                *size = length.and_then(|length| length.to_str().ok()?.parse().ok());
            }
        }
        Ok(self)
    }

    /// The bytes to download, as far as they are known.
    pub(super) fn size(&self) -> u64 {
        self.files.iter().filter_map(|(_, size, _)| *size).fold(0, u64::saturating_add)
    }

    /// Fetches a file into `folder`. It has no name there, so nothing is left however this ends.
    pub(super) fn download(
        &self,
        name: &str,
        folder: &Path,
        bar: &ProgressBar,
    ) -> Result<Part, Error> {
        let (url, listed) = (self.url(name), self.files.iter().find(|file| file.0 == name));
        let (_, size, expected_hash) = listed.cloned().unwrap_or_default();
        let limit = if name == WEIGHTS { MAX_WEIGHTS_BYTES } else { MAX_JSON_BYTES };
        let mut body = self.get(&url)?.into_reader().take(size.unwrap_or(limit).min(limit) + 1);

        let in_folder = |error| Error::from(error).in_file(folder);
        let mut file = tempfile::tempfile_in(folder).map_err(in_folder)?;
        let (mut buffer, mut hash, mut received) = (vec![0; 1 << 16], Context::new(&SHA256), 0);
        let broken =
            |cause: &str| Error::new(ErrorKind::Io, format!("{cause}; try again")).in_file(&url);
        loop {
            let length = body
                .read(&mut buffer)
                .map_err(|e| broken(&format!("the download broke off ({e})")))?;
            if length == 0 {
                break;
            }
            file.write_all(&buffer[..length]).map_err(in_folder)?;
            hash.update(&buffer[..length]);
            received += length as u64;
            bar.inc(length as u64);
        }
        let hash: String =
            hash.finish().as_ref().iter().map(|byte| format!("{byte:02x}")).collect();
        if size.is_some_and(|size| received < size) {
            return Err(broken("the download broke off before the end"));
        }
        if body.limit() == 0 || expected_hash.is_some_and(|expected| expected != hash) {
            return Err(broken(
                "the download is not the expected file: its size or its SHA-256 hash differs",
            ));
        }
        Ok(Part { file, name: format!("{}/{name}", self.origin.name).into() })
    }

    fn url(&self, file: &str) -> String {
        let revision = self.origin.revision.as_deref().unwrap_or_default();
        format!("{}/{}/resolve/{revision}/{file}", self.endpoint, self.origin.name)
    }

    fn get(&self, url: &str) -> Result<Body, Error> {
        Ok(self.agent.get(url).call().map_err(|error| failed(url, error))?.into_body())
    }
}

/// It trusts the system's certificates, and takes a proxy from the usual variables.
#[allow(deprecated, reason = "ring lacks post-quantum keys, which public files do not need")]
fn agent() -> Agent {
    let tls = TlsConfig::builder()
        .root_certs(RootCerts::PlatformVerifier)
        .unversioned_rustls_crypto_provider(Arc::new(rustls::crypto::ring::default_provider()));
    let config = Agent::config_builder()
        .tls_config(tls.build())
        .user_agent(concat!("ninekey/", env!("CARGO_PKG_VERSION")))
        .timeout_resolve(Some(TIMEOUT))
        .timeout_connect(Some(TIMEOUT))
        .timeout_per_read(Some(TIMEOUT));
    config.build().into()
}

fn failed(url: &str, error: ureq::Error) -> Error {
    let cause = match error {
        ureq::Error::StatusCode(status @ (401 | 403 | 404)) => {
            format!("there is no such model, or it needs an account (status {status})")
        }
        ureq::Error::StatusCode(status) => {
            format!("the server answers with status {status}; try again later")
        }
        other => format!(
            "the server cannot be reached ({other}); check the connection, HTTPS_PROXY and HF_ENDPOINT"
        ),
    };
    Error::new(ErrorKind::Io, cause).in_file(url)
}
