"""The schema of a config. docs/configuration.md explains each key."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

Positive = Annotated[int, Field(gt=0)]
Fraction = Annotated[float, Field(ge=0, le=1)]
Factor = Annotated[float, Field(gt=0, le=16)]
Level = Annotated[int, Field(ge=2, le=6)]
Side = Annotated[int, Field(ge=1, le=64)]
Channels = Annotated[int, Field(ge=1, le=2048)]
Paths = Annotated[list[str], BeforeValidator(lambda v: [v] if isinstance(v, str) else v or [])]
Windows = Annotated[list[tuple[Side, Side]], Field(min_length=1, max_length=64)]

MAX_CLASSES = 2000
_COMMON_WINDOWS = [(8, 8), (4, 8), (8, 4), (3, 9), (9, 3)]
PAPER_WINDOWS = {
    2: [*_COMMON_WINDOWS, (4, 4), (2, 4), (4, 2)],
    3: _COMMON_WINDOWS,
    4: _COMMON_WINDOWS,
    5: _COMMON_WINDOWS,
    6: [*_COMMON_WINDOWS, (12, 12), (6, 12), (12, 6), (12, 4), (4, 12)],
}


class Section(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True
    )


class NetworkConfig(Section):
    """What shapes the layers, or the meaning of their maps."""

    backbone: Literal["resnet18", "resnet34", "resnet50", "mobilenetv4_small", "vgg16"] = "resnet50"
    width: Channels = 256
    head: Literal["baseline", "naive", "gcn_s", "lk_s", "gcn_ns", "lk_ns", "rpn"] = "gcn_ns"
    context_width: Channels = 64
    position_sensitive: bool = True
    k: Annotated[int, Field(ge=1, le=16)] = 4
    windows: Annotated[dict[Level, Windows], Field(min_length=1)] = PAPER_WINDOWS
    anchor_ratios: Annotated[list[Factor], Field(min_length=1, max_length=64)] = [1, 0.5, 2]
    anchor_sizes: Annotated[list[Positive], Field(min_length=1, max_length=16)] = [128, 256, 512]
    box_coding: Literal["rcnn", "edges"] = "rcnn"

    detector: bool = False
    classes: Annotated[list[str], Field(min_length=1, max_length=MAX_CLASSES)] = ["object"]
    category_ids: list[int] = []
    roi_level: Annotated[int, Field(ge=2, le=5)] | None = None
    roi_width: Channels = 256
    roi_bins: Annotated[int, Field(ge=1, le=16)] = 7
    roi_hidden: Annotated[int, Field(ge=1, le=4096)] = 1024
    roi_context: bool = False


class InferenceConfig(Section):
    """What happens before and after the network. `ProposalModel.configure` changes these."""

    resize: Literal["long_side", "short_side", "stretch"] = "long_side"
    size: Annotated[int, Field(ge=32, le=4096)] = 640
    top: Annotated[int, Field(ge=1, le=10_000)] = 1000
    candidates: Annotated[int, Field(ge=1, le=20_000)] = 3000
    thinning: Annotated[float, Field(ge=0, le=100)] = 0
    border: Literal["clip", "discard"] = "clip"
    ranking: Literal["suppress", "rescore"] = "suppress"
    suppress_iou: Fraction = 0.7
    rescore_power: Factor = 3
    rescore_strength: Factor = 1
    rescored: Annotated[int, Field(ge=1, le=5000)] = 1000
    rois: Annotated[int, Field(ge=1, le=5000)] = 300
    class_suppress_iou: Fraction = 0.5
    min_score: Fraction = 0.4


class TransferConfig(Section):
    """Where the first weights come from, and which of them learn."""

    pretrained: bool | str = True
    init: str | None = None
    frozen_stages: Annotated[int, Field(ge=0, le=5)] = 0
    frozen_norm: bool = False
    frozen: list[Literal["shared", "proposals", "second_stage"]] = []


class ModelConfig(TransferConfig, InferenceConfig, NetworkConfig):
    """Saved inside every model. The defaults are the paper's GCN-NS on VOC."""

    @property
    def has_pyramid(self) -> bool:
        """The original RPN reads the encoder at stride 16, and has no decoder and no windows."""
        return self.head != "rpn"

    @property
    def pools_windows(self) -> bool:
        return self.position_sensitive and self.has_pyramid

    @property
    def levels(self) -> list[int]:
        return sorted(self.windows) if self.has_pyramid else [4]

    @property
    def max_stride(self) -> int:
        return 2 ** max(5, *self.levels)

    def learns(self, part: str) -> bool:
        return part not in self.frozen and (self.detector or part != "second_stage")

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if self.size % self.max_stride:
            raise ValueError(f"size must be a multiple of {self.max_stride}, not {self.size}")
        if self.candidates < self.top:
            raise ValueError(f"candidates ({self.candidates}) must be at least top ({self.top})")
        if not (self.learns("proposals") or self.learns("second_stage")):
            raise ValueError("frozen leaves no head to train")
        if len(self.category_ids) not in (0, len(self.classes)):
            raise ValueError("category_ids must be empty, or hold one id for each of the classes")
        return self


class TrainingSet(Section):
    path: str
    images: str | None = None
    weight: Annotated[float, Field(gt=0, le=1000)] = 1
    complete: bool = True


def _as_sets(given: Any) -> Any:
    sets = given if isinstance(given, list | tuple) else [given] if given else []
    return [each if isinstance(each, dict | TrainingSet) else {"path": each} for each in sets]


class DataConfig(Section):
    train: Annotated[list[TrainingSet], BeforeValidator(_as_sets)] = []
    val: Paths = []
    images: str | None = None
    proposals: str | None = None
    holdout: Positive = 500
    cache: bool = False
    canvas: Annotated[int, Field(ge=64, le=4096, multiple_of=64)] | None = None
    flip: bool = False
    zoom: tuple[Factor, Factor] = (1, 1)
    stretch: Annotated[float, Field(ge=1, le=4)] = 1
    color: Fraction = 0
    mosaic: Fraction = 0
    transpose: Fraction = 0
    degrade: Fraction = 0
    paste: Fraction = 0
    cutouts: str | None = None


class TrainConfig(Section):
    steps: Positive = 1000
    batch_size: Positive = 8
    checkpoint_steps: Positive = 500
    loss: Literal["sampled", "dense"] = "sampled"
    sampled_anchors: Annotated[int, Field(ge=2)] = 256
    positives: Positive = 16
    shortlist: Positive = 16
    unlabelled_weight: Fraction = 0
    box_focus: Fraction = 0
    proposals: Annotated[int, Field(ge=1, le=10_000)] = 300
    sampled_rois: Positive = 128
    jittered_rois: Annotated[int, Field(ge=0, le=100)] = 0
    roi_weight: Factor = 1
    alternating: bool = False
    optimizer: Literal["sgd", "adamw", "muon"] = "sgd"
    learning_rate: Annotated[float, Field(gt=0)] = 0.1
    backbone_rate: Fraction = 1
    weight_decay: Fraction = 1e-4
    schedule: Literal["exponential", "cosine", "step", "constant"] = "exponential"
    decay_steps: Annotated[int, Field(ge=0)] = 0
    warmup_steps: Annotated[int, Field(ge=0)] = 0
    average: Annotated[float, Field(ge=0, lt=1)] = 0
    precision: Literal["auto", "float32", "mixed_bfloat16", "mixed_float16"] = "float32"
    xla: bool = False
    tune_min_score: bool = True


class RunConfig(Section):
    dir: str = "runs/default"
    seed: Annotated[int, Field(ge=0, lt=2**31)] = 0


class Config(Section):
    model: ModelConfig = ModelConfig()
    data: DataConfig = DataConfig()
    train: TrainConfig = TrainConfig()
    run: RunConfig = RunConfig()

    def changed(self, **sections: dict[str, Any]) -> Self:
        values = self.model_dump()
        return self.model_validate({name: values[name] | sections.get(name, {}) for name in values})

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if (self.train.alternating or self.data.proposals) and not self.model.detector:
            raise ValueError("train.alternating and data.proposals need model.detector")
        if self.train.alternating and (self.data.proposals or self.model.frozen):
            raise ValueError("train.alternating takes neither data.proposals nor model.frozen")
        if self.data.paste and self.model.detector:
            raise ValueError("data.paste adds objects of no class, which a detector cannot learn")
        return self
