import pytest

from fabrik.view.graphics_presets import preset_for


@pytest.mark.parametrize(
    ("renderer", "preset"),
    [
        ("llvmpipe (LLVM 15.0.6, 256 bits)", "low"),
        ("D3D12 (Microsoft Basic Render Driver)", "low"),
        ("Apple Software Renderer", "low"),
        ("Mesa Intel(R) UHD Graphics 620 (KBL GT2)", "medium"),
        ("NVIDIA GeForce RTX 3060/PCIe/SSE2", "high"),
    ],
)
def test_the_preset_suits_what_draws(renderer, preset):
    assert preset_for(renderer) == preset
