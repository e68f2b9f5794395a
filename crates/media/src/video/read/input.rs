//! How ffprobe and ffmpeg get at a source's bytes, and at no others.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};

use ureq::http::{Request, Uri};

use super::camera;
use super::complaints::Complaints;
use super::live::Arrival;
use super::pipe::Pipe;
use crate::source::Kind;
use crate::suffix::suffix_of;
use crate::video::VideoOptions;
use crate::video::abilities::Abilities;
use crate::video::description::{Description, PLAYLIST_CONTAINERS};
use crate::video::network::{Gateway, PATIENCE, Trust, WebClient, explain, is_playlist};
use crate::video::process::{Ending, POLL, Process, ffmpeg, ffprobe, file_argument};
use crate::video::report::{OVERVIEW, Report};
use crate::{Error, Result, Source, lock};

/// Only a file with one of these may make ffmpeg open others.
const PLAYLIST_SUFFIXES: [&str; 5] = ["m3u8", "m3u", "mpd", "ffconcat", "sdp"];
/// Left to itself, ffmpeg studies five seconds of a stream, and all those frames would be late.
const BRIEF_STUDY: [&str; 2] = ["-analyzeduration", "2000000"];
/// The first frame may come out of the decoder only after a few packets have gone in.
const FIRST_PACKETS: &str = "%+#3";

#[derive(Debug)]
pub(super) struct Input {
    pub name: PathBuf,
    pub complaints: Complaints,
    /// The options that open it, up to `-i` and its value.
    arguments: Vec<OsString>,
    /// Present until the decoder takes it.
    pipe: Option<Pipe>,
    /// An ffmpeg that only receives a stream's bytes, so that the stream is opened once.
    receiver: Option<Process>,
    gateway: Option<Gateway>,
    uses_proxy: bool,
    /// How frames come, if the length turns out to be unknown. Absent for what is never live.
    arrival: Option<Arrival>,
    pub is_camera: bool,
    is_remote: bool,
}

impl Input {
    /// `None` if the user stops it first.
    pub fn open(source: &Source, options: &VideoOptions) -> Result<Option<Self>> {
        let name = source.name();
        let mut input = Self {
            name: name.into(),
            complaints: Complaints::default(),
            arguments: Vec::new(),
            pipe: None,
            receiver: None,
            gateway: None,
            uses_proxy: false,
            arrival: None,
            is_camera: matches!(source.kind, Kind::Camera(_)),
            is_remote: matches!(source.kind, Kind::Url),
        };
        match &source.kind {
            Kind::VideoFile if PLAYLIST_SUFFIXES.contains(&suffix_of(name).as_str()) => input.read_file(name),
            Kind::SavedVideo(file) => input.open_nothing_else()?.read_file(file.path()),
            Kind::Pipe(pipe) => {
                let pipe = lock(pipe).take().ok_or_else(|| Error::invalid(name, "a pipe can be read only once"))?;
                input.read_pipe(pipe)?;
            }
            Kind::Url => return Ok(input.connect(options)?.map(|()| input)),
            Kind::Camera(number) => input.add(camera::arguments(*number, name)?),
            Kind::PictureBytes(_) => return Err(Error::invalid(name, "this is a picture, not a video")),
            Kind::PictureFile | Kind::VideoFile => input.open_nothing_else()?.read_file(name),
        }
        Ok(Some(input))
    }

    fn add(&mut self, arguments: impl IntoIterator<Item = impl Into<OsString>>) {
        self.arguments.extend(arguments.into_iter().map(Into::into));
    }

    fn open_nothing_else(&mut self) -> Result<&mut Self> {
        // `image2` takes such a name for the pattern of many pictures' names.
        let is_pattern = self.name.to_string_lossy().contains('%');
        let is_safe = |name: &&str| !(PLAYLIST_CONTAINERS.contains(name) || (is_pattern && *name == "image2"));
        let safe: Vec<_> = Abilities::ask(&self.name)?.demuxers.iter().map(String::as_str).filter(is_safe).collect();
        self.add(["-format_whitelist", &safe.join(",")]);
        Ok(self)
    }

    fn read_file(&mut self, path: &Path) {
        self.add(["-i".into(), file_argument(path)]);
    }

    fn read_pipe(&mut self, bytes: impl std::io::Read + Send + 'static) -> Result<()> {
        let complaints = self.complaints.clone();
        self.pipe = Some(Pipe::new(bytes, move |cause| complaints.add_cut(cause.to_string())));
        self.open_nothing_else()?.add(["-i", "pipe:0"]);
        Ok(())
    }

    fn connect(&mut self, options: &VideoOptions) -> Result<Option<()>> {
        let (url, trust) =
            (self.name.to_string_lossy().into_owned(), Trust::new(options.trusted_certificates.as_deref())?);
        let patience = PATIENCE.as_micros().to_string();
        self.arrival = Some(Arrival::Prompt);
        self.add(BRIEF_STUDY);
        match url.split_once("://").unwrap_or_default().0 {
            "http" | "https" => return self.connect_to_web(&url, WebClient::new(trust), options),
            "rtsps" => {
                let (plain, _) = self.tunnel(&url, "rtsp", 322, trust)?;
                self.add(["-rtsp_transport", "tcp", rtsp_timeout(&self.name)?, &patience, "-i", &plain]);
            }
            "rtsp" => self.add([rtsp_timeout(&self.name)?, &patience, "-i", &url]),
            "rtp" => self.add(["-rw_timeout", &patience, "-i", &url]),
            "rtmps" => {
                let (plain, application) = self.tunnel(&url, "rtmp", 443, trust)?;
                self.receive(&["-rtmp_tcurl", &application, "-rw_timeout", &patience, "-i", &plain])?;
            }
            _ => self.receive(&["-rw_timeout", &patience, "-i", &url])?,
        }
        Ok(Some(()))
    }

    /// Returns the plain address that stands for `url`, and `url` as far as its first folder.
    fn tunnel(&mut self, url: &str, scheme: &str, usual_port: u16, trust: Trust) -> Result<(String, String)> {
        let uri: Uri = url.parse().map_err(|cause| Error::invalid(&self.name, format!("not a valid URL: {cause}")))?;
        let (host, port) = (uri.host().unwrap_or_default(), uri.port_u16().unwrap_or(usual_port));
        let gateway = self.gateway.insert(Gateway::tunnel(host.into(), port, trust).map_err(Error::io(&self.name))?);
        let user = uri.authority().and_then(|it| it.as_str().rsplit_once('@')).map(|(user, _)| format!("{user}@"));
        let path = uri.path_and_query().map_or("", |path| path.as_str());
        let folder = uri.path().split('/').nth(1).unwrap_or_default();
        let plain = format!("{scheme}://{}{}{path}", user.unwrap_or_default(), gateway.address);
        Ok((plain, format!("{scheme}s://{host}:{port}/{folder}")))
    }

    fn receive(&mut self, source: &[&str]) -> Result<()> {
        let mut command = ffmpeg("warning");
        command.args("-probesize 32 -analyzeduration 0 -f data".split(' ')).args(source).stdout(Stdio::piped());
        command.args("-map 0 -c copy -f data -flush_packets 1 pipe:1".split(' '));
        let mut receiver = Process::start_listening(&mut command, &self.name, self.complaints.listener())?;
        self.read_pipe(receiver.child.stdout.take().expect("the output is piped"))?;
        self.receiver = Some(receiver);
        Ok(())
    }

    /// A server that only sends from start to end is asked once. Anything else is left to ffmpeg, through a proxy.
    fn connect_to_web(&mut self, url: &str, client: WebClient, options: &VideoOptions) -> Result<Option<()>> {
        self.arrival = Some(Arrival::Early);
        // A password is sent only in the way that the server asks for, which ffmpeg sees to.
        let has_password =
            |request: &Request<()>| request.uri().authority().is_some_and(|it| it.as_str().contains('@'));
        if let Some(request) = Request::get(url).body(()).ok().filter(|request| !has_password(request)) {
            let ((sender, answer), client) = (channel(), client.clone());
            std::thread::spawn(move || sender.send(client.send(request)).ok());
            let Some(response) = wait_for(&answer, options) else { return Ok(None) };
            let response = response.map_err(|cause| self.cannot_open(&explain(&cause)))?;
            let has_length = response.headers().contains_key("content-length");
            let is_mp4 = response.body().get_ref().0.get_ref().get(4..8) == Some(b"ftyp");
            let may_seek =
                has_length && (is_mp4 || response.headers().get("accept-ranges").is_some_and(|it| it == "bytes"));
            if response.status() == 200 && !is_playlist(response.body()) && !may_seek {
                let is_parts = |kind: &ureq::http::HeaderValue| kind.as_bytes().starts_with(b"multipart/");
                if has_length && !response.headers().get("content-type").is_some_and(is_parts) {
                    self.arrival = None;
                }
                return self.read_pipe(response.into_body()).map(Some);
            }
        }
        let (gateway, plain) = Gateway::for_web(url, client).map_err(Error::io(&self.name))?;
        (self.gateway, self.uses_proxy) = (Some(gateway), true);
        // The proxy gives up first, and knows why.
        let patience = (2 * PATIENCE).as_micros().to_string();
        self.add(["-protocol_whitelist", "http,tcp,crypto,data", "-rw_timeout", &patience, "-i", &plain]);
        Ok(Some(()))
    }

    /// Makes `command` open this input.
    pub fn add_to(&self, command: &mut Command) {
        command.args(&self.arguments);
        if self.pipe.is_some() {
            command.stdin(Stdio::piped());
        }
        if let Some(proxy) = self.gateway.as_ref().filter(|_| self.uses_proxy) {
            command.env("http_proxy", format!("http://{}", proxy.address)).env_remove("no_proxy");
        }
    }

    /// Sends the bytes, if they come through us, to a process whose command this input was added to.
    pub fn feed(&mut self, decoder: &mut Process) {
        if let (Some(pipe), Some(stdin)) = (self.pipe.take(), decoder.child.stdin.take()) {
            pipe.pour_into(stdin);
        }
    }

    /// `None` if the user stops it first.
    pub fn describe(&mut self, options: &VideoOptions) -> Result<Option<Description>> {
        let Some((json, ending)) = self.probe(&OVERVIEW, options)? else { return Ok(None) };
        if !ending.is_success() {
            return Err(self.refusal(&ending));
        }
        let description = Description::new(&Report::parse(&json, &self.name)?);
        let mut description = description.ok_or_else(|| Error::invalid(&self.name, "it has no video"))?;
        if description.container == "tty" {
            return Err(Error::invalid(&self.name, "this is text, not a picture or a video"));
        }
        let would_be_late = self.pipe.is_none() && self.arrival(&description).is_some();
        if description.needs_first_frames() && !would_be_late {
            let track = description.picture.index.to_string();
            let request =
                ["-select_streams", &track, "-read_intervals", FIRST_PACKETS, "-show_packets", "-show_frames"];
            let Some((json, _)) = self.probe(&request, options)? else { return Ok(None) };
            // If these frames are damaged, the decoder will say so.
            description.picture.learn_from_first_frames(&Report::parse(&json, &self.name).unwrap_or_default());
        }
        Ok(Some(description))
    }

    fn probe(&mut self, request: &[&str], options: &VideoOptions) -> Result<Option<(String, Ending)>> {
        let mut command = ffprobe();
        self.add_to(command.args(request).stdout(Stdio::piped()));
        let mut process = Process::start(&mut command, &self.name)?;
        let json = process.collect_output();
        if let (Some(pipe), Some(stdin)) = (&mut self.pipe, process.child.stdin.take()) {
            pipe.show_start(stdin, || options.is_stopped() || !matches!(process.child.try_wait(), Ok(None)));
        }
        Ok(wait_for(&json, options).map(|json| (json, process.wait())))
    }

    /// How the frames of a live source come. `None` if it is not one.
    pub fn arrival(&self, description: &Description) -> Option<Arrival> {
        match description.container.as_str() {
            _ if self.is_camera => Some(Arrival::Prompt),
            _ if description.duration.is_some() => None,
            "mpjpeg" | "mjpeg" | "jpeg_pipe" => self.arrival.and(Some(Arrival::Unstamped)),
            _ => self.arrival,
        }
    }

    /// The error for a program that ended so without a result.
    pub fn refusal(&mut self, ending: &Ending) -> Error {
        let is_empty = self.pipe.as_ref().is_some_and(Pipe::is_empty);
        let receiver = self.receiver.take_if(|_| is_empty).map(|mut receiver| receiver.wait());
        let cause = self.connection_failure().or(receiver.filter(|it| !it.is_success()).map(|it| it.cause()));
        match cause {
            Some(cause) => self.cannot_open(&cause),
            None if ending.was_killed() => Error::ffmpeg(&self.name, ending.cause()),
            None if ending.says("Format not on whitelist") || ending.says("m3u8/hls") => {
                Error::invalid(&self.name, "this is not a video but a list of other files, and those are not opened")
            }
            None if self.is_remote || self.is_camera => self.cannot_open(&ending.cause()),
            None => Error::invalid(&self.name, format!("not a readable picture or video; {}", ending.cause())),
        }
    }

    fn cannot_open(&self, cause: &str) -> Error {
        Error::invalid(&self.name, format!("cannot open it; {cause}"))
    }

    pub fn connection_failure(&self) -> Option<String> {
        self.gateway.as_ref()?.failure()
    }

    /// Ends the connection, after which all of its complaints are in.
    pub fn close(&mut self) {
        if let Some(mut receiver) = self.receiver.take() {
            receiver.kill();
            receiver.wait();
        }
    }
}

/// `None` if the user stops the wait.
fn wait_for<T>(answer: &Receiver<T>, options: &VideoOptions) -> Option<T> {
    while !options.is_stopped() {
        match answer.recv_timeout(POLL) {
            Err(RecvTimeoutError::Timeout) => {}
            answer => return answer.ok(),
        }
    }
    None
}

/// Before ffmpeg 5.0, `-timeout` means waiting for a camera to call.
fn rtsp_timeout(url: &Path) -> Result<&'static str> {
    let help = || Process::output(ffmpeg("error").args(["-h", "demuxer=rtsp"]), url);
    Ok(if Abilities::ask(url)?.is_old && help()?.0.contains("-stimeout") { "-stimeout" } else { "-timeout" })
}
