//! Downloads, from a stand-in for the hub on the loopback interface.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::mpsc::{Receiver, channel};

use serde_json::json;

use crate::common::{Run, Sandbox};
use crate::tiny;

struct Hub {
    url: String,
    /// The first line of each request.
    requests: Receiver<String>,
}

/// `answer` gives the bytes that go back for a path. The hub also serves as its own proxy.
fn hub(answer: impl Fn(&str) -> Vec<u8> + Send + 'static) -> Hub {
    let (listener, (sender, requests)) = (TcpListener::bind("127.0.0.1:0").unwrap(), channel());
    let url = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let mut lines = BufReader::new(&stream).lines().map_while(Result::ok);
            let request = lines.next().unwrap_or_default();
            lines.find(String::is_empty);
            // A proxy is given the whole address.
            let address = request.split(' ').nth(1).unwrap_or_default().replace("http://", "");
            let _ = sender.send(request);
            let _ = (&stream).write_all(&answer(&address[address.find('/').unwrap_or(0)..]));
        }
    });
    Hub { url, requests }
}

fn response(status: &str, body: &[u8]) -> Vec<u8> {
    let head =
        format!("HTTP/1.1 {status}\r\nConnection: close\r\nContent-Length: {}\r\n\r\n", body.len());
    [head.as_bytes(), body].concat()
}

/// The tiny model as `some/tiny`. Like the real hub, it sends files from another address.
fn serving(path: &str, hash: Option<&str>) -> Vec<u8> {
    let files = tiny::files();
    if path.starts_with("/api/models/some/tiny/") {
        let listed = |(name, bytes): &(_, Vec<u8>)| json!({"rfilename": name, "size": bytes.len(), "lfs": {"sha256": hash}});
        let about = json!({"sha": "abc123", "cardData": {"license": "mit"}, "siblings": files.each_ref().map(listed)});
        return response("200 OK", about.to_string().as_bytes());
    }
    if let Some(name) = path.strip_prefix("/some/tiny/resolve/abc123/") {
        return response(&format!("302 Found\r\nLocation: /files/{name}"), b"");
    }
    let file = files.into_iter().find(|(name, _)| path == format!("/files/{name}"));
    file.map_or(response("404 Not Found", b""), |(_, bytes)| response("200 OK", &bytes))
}

fn run(sandbox: &Sandbox, args: &str, variables: &[(&str, &str)]) -> Run {
    let mut command = sandbox.command(env!("CARGO_BIN_EXE_ninekey"), args);
    for name in ["ALL_PROXY", "HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY"] {
        command.env_remove(name).env_remove(name.to_lowercase());
    }
    Run::of(command.envs(variables.iter().copied()), "")
}

#[test]
fn a_model_is_downloaded_once_and_nothing_else_asks_the_network() {
    let (sandbox, hub) = (Sandbox::new(), hub(|path| serving(path, None)));
    let run = |args| run(&sandbox, args, &[("HF_ENDPOINT", &hub.url)]).ok();
    let first_line = format!("some/tiny: 1 MB to download from {}. Licence: mit.\n", hub.url);
    assert!(run("model add some/tiny").starts_with(&first_line));
    assert_eq!(hub.requests.try_iter().count(), 7);

    assert!(run("model").starts_with("some/tiny\nrevision  abc123\n"));
    run("type --mode smart 43556");
    assert_eq!(hub.requests.try_iter().count(), 0);
    assert_eq!(run("model add some/tiny"), "some/tiny is already installed.\n");
}

#[test]
fn a_proxy_is_taken_from_the_environment() {
    let (server, proxy) = (hub(|_| Vec::new()), hub(|path| serving(path, None)));
    let variables = [("HF_ENDPOINT", &*server.url), ("HTTP_PROXY", &proxy.url)];
    run(&Sandbox::new(), "model add some/tiny", &variables).ok();
    assert_eq!(server.requests.try_iter().count(), 0);
}

#[test]
fn a_bad_download_is_told_by_its_cause_and_leaves_nothing() {
    fn cut(path: &str) -> Vec<u8> {
        serving(path, None).into_iter().take(100_000).collect()
    }
    type Answer = fn(&str) -> Vec<u8>;
    let cases: [(&str, Answer, &str); 8] = [
        ("some/tiny", cut, "model.safetensors: the download broke off"),
        ("some/tiny", |path| serving(path, Some("00")), "SHA-256"),
        ("some/other", |path| serving(path, None), "there is no such model"),
        ("some/tiny", |_| response("200 OK", b"<html>Log in</html>"), "describes no model"),
        ("", |_| response("200 OK", &[b' '; 704]), "SHA-256"),
        ("", |_| response("200 OK", &[b' '; 9999]), "not the expected file"),
        ("", |_| response("503 Busy", b""), "status 503"),
        ("", |_| Vec::new(), "cannot be reached"),
    ];
    for (name, answer, cause) in cases {
        let (sandbox, hub) = (Sandbox::new(), hub(answer));
        let run = run(&sandbox, format!("model add {name}").trim(), &[("HF_ENDPOINT", &hub.url)]);
        run.says(2, cause);
        assert_eq!(std::fs::read_dir(sandbox.path("home")).into_iter().flatten().count(), 0);
        if name.is_empty() {
            assert!(run.out.starts_with("HuggingFaceTB/SmolLM2-135M: 271 MB"), "{}", run.out);
            assert!(hub.requests.recv().unwrap().contains("/resolve/93efa2f097d5"));
        }
    }
}
