import numpy as np
import pytest
from conftest import FACE, command

import kestrel_cv
from kestrel_cv import faces


def test_a_box_picks_a_face_as_in_the_command(photo, tmp_path):
    group = np.hstack([photo[:220, :340], photo[:220, 339::-1]])
    kestrel_cv.write_picture(path := tmp_path / "group.png", group)
    with pytest.raises(kestrel_cv.InputError, match="2 faces"):
        faces.enroll({"Ann": [group]})
    model, sheet = tmp_path / "theirs", tmp_path / "sheet.png"
    box = ",".join(map(str, FACE))
    command("faces", "enroll", path, "--name=Ann", "--box", box, "--model", model, "--sheet", sheet)
    for picture in group, path:
        ours = faces.enroll({"Ann": [faces.Portrait(picture, FACE)]})
        assert ours.to_bytes() == model.read_bytes()
    np.testing.assert_array_equal(ours.sheet(), kestrel_cv.read_picture(sheet))
    assert min(faces.Recognizer(ours).identify(group), key=lambda face: face.distance).box[0] < 340
