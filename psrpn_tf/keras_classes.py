"""Import this, and `keras.saving.load_model` can open psrpn_tf's .keras files."""

from psrpn_tf.modeling.model import ProposalModel

__all__ = ["ProposalModel"]
