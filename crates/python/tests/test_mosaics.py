import numpy as np
import pytest
from conftest import ROOT

import kestrel_cv
from kestrel_cv import registration

PHOTO = kestrel_cv.read_picture(ROOT / "examples/astronaut.png")
TILES = [PHOTO[40:220, 100:340], np.zeros((50, 50), np.uint8), PHOTO[110:290, 200:440]]


def test_the_options_choose_the_surface_the_view_and_the_ground():
    clear = registration.Mosaic(transparent=True, reference=2).compose(TILES)
    assert (clear.projection, clear.left_out, clear.deep_picture) == ("plane", [None, "no-detail", None], None)
    assert clear.picture.shape == (250, 340, 4) and list(clear.picture[0, [0, -1], 3]) == [255, 0]
    assert clear.centres[2] == pytest.approx((219.5, 159.5)) and clear.directions == [None] * 3
    assert registration.Mosaic(crop=True).compose(TILES).picture.shape == (180, 240, 3)

    curved = registration.Mosaic(projection="sphere").compose(TILES)
    assert curved.homographies == [None] * 3 and curved.focal_length > 240 and not curved.is_full_circle
    assert curved.directions[0][0] < curved.directions[2][0]
    with pytest.raises(kestrel_cv.OptionError, match="cylinder"):
        registration.Mosaic(projection="cube")


def test_sixteen_bits_go_through_arrays_and_files(tmp_path):
    deep = PHOTO[..., 1] * np.uint16(250) + 7
    panorama = registration.Mosaic(even_exposure=False).compose([deep[:200, :240], deep[:200, 150:390]])
    assert panorama.deep_picture.dtype == np.uint16 and panorama.picture.dtype == np.uint8
    assert np.abs(panorama.deep_picture - deep[:200, :390].astype(float)).mean() < 30

    panorama.save(tmp_path / "deep.png")
    again = registration.Mosaic().compose([tmp_path / "deep.png"])
    np.testing.assert_array_equal(again.deep_picture[..., 1], panorama.deep_picture)
