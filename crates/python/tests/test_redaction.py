import http.server
import os
import pickle
import shutil
import ssl
import subprocess
import threading

import numpy as np
import pytest
from conftest import PHOTO, command, lacking

import kestrel_cv


@pytest.fixture(scope="module")
def yunet():
    if "KESTREL_MODELS" not in os.environ:
        lacking("YuNet's weights in KESTREL_MODELS")
    return kestrel_cv.Network()


def test_the_network_finds_a_face_with_its_landmarks(yunet, photo):
    detector = pickle.loads(pickle.dumps(kestrel_cv.Detector(yunet, min_score=0.8)))
    found, empty = detector.detect_batch([photo, photo[300:]])
    assert found.boxes.tolist() == [[178, 63, 90, 113]]
    np.testing.assert_allclose(found.landmarks[0, 2], [220.367, 124.545], atol=0.01)
    assert empty.landmarks.shape == (0, 5, 2)
    bgr = photo[..., ::-1].copy()
    np.testing.assert_array_equal(kestrel_cv.Detector("yunet").detect(bgr[..., ::-1]).scores, found.scores)
    with pytest.raises(TypeError, match="min_score"):
        kestrel_cv.Detector(yunet, min_neighbors=3)


def test_redact_takes_fractions_and_a_margin_and_refuses_what_is_no_box():
    white = np.full((20, 20), 255, np.uint8)
    rows, columns = np.nonzero(kestrel_cv.redact(white, [(4.5, 8, 3.6, 4)], "fill", margin=0.2) == 0)
    assert (columns.min(), columns.max(), rows.min(), rows.max()) == (3, 9, 7, 12)
    for box in (9, 9, -4, 4), (9, 9, 4, 0), (np.nan, 9, 4, 4):
        with pytest.raises(kestrel_cv.InputError, match="no box"):
            kestrel_cv.redact(white, [box])
    with pytest.raises(kestrel_cv.OptionError, match="margin"):
        kestrel_cv.redact(white, [], margin=-1)


def test_redact_files_is_the_command(yunet, photo, tmp_path):
    folder = tmp_path / "in"
    folder.mkdir()
    kestrel_cv.write_picture(folder / "a.png", photo[:256])
    kestrel_cv.write_picture(folder / "b.png", np.full((40, 40), 99, np.uint8))
    expected = command("redact", folder, "-o", tmp_path / "command")

    (folder / "c.png").write_text("not a picture")
    records = []
    with pytest.warns(RuntimeWarning, match="c.png"):
        summary = kestrel_cv.redact_files(folder, tmp_path / "python", on_record=records.append)
    assert records == expected
    assert (summary.pictures, summary.without_faces) == (2, [str(folder / "b.png")])
    assert [type(failure) for failure in summary.failures] == [kestrel_cv.FileFormatError]
    assert (tmp_path / "python/a.png").read_bytes() == (tmp_path / "command/a.png").read_bytes()

    with pytest.raises(kestrel_cv.OptionError, match="there already"):
        kestrel_cv.redact_files(folder, tmp_path / "python")
    with pytest.raises(FileNotFoundError):
        kestrel_cv.redact_files(tmp_path / "absent.png", tmp_path / "out.png")


def test_the_weights_come_over_tls_from_a_trusted_server_only(yunet, tmp_path, monkeypatch):
    class Hub(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Length", str(len(weights := yunet._native.to_bytes())))
            self.end_headers()
            self.wfile.write(weights)

    certificate, key = tmp_path / "certificate.pem", tmp_path / "key.pem"
    request = "req -x509 -newkey ed25519 -nodes -subj /CN=hub -addext subjectAltName=IP:127.0.0.1 -addext"
    arguments = *request.split(), "basicConstraints=CA:FALSE", "-out", certificate, "-keyout", key
    subprocess.run([shutil.which("openssl") or lacking("openssl"), *arguments], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    with http.server.HTTPServer(("127.0.0.1", 0), Hub) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        settings = {"KESTREL_MODELS": "", "KESTREL_CACHE_DIR": "off", "HF_HUB_OFFLINE": "", "NO_PROXY": "127.0.0.1"}
        for name, value in {**settings, "HF_ENDPOINT": f"https://127.0.0.1:{server.server_port}"}.items():
            monkeypatch.setenv(name, value)
        try:
            assert command("detect", PHOTO, "--detector=yunet", status=1) == []
            monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
            assert len(command("detect", PHOTO, "--detector=yunet")[0]["detections"]) == 1
        finally:
            server.shutdown()
