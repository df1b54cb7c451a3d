"""The configs that work by name; installed as psrpn_tf.configs."""
