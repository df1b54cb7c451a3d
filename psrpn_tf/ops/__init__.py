"""Position-sensitive window pooling."""

from psrpn_tf.ops.window_pool import ps_window_pool, ps_window_pool_at, stock_ops_only

__all__ = ["ps_window_pool", "ps_window_pool_at", "stock_ops_only"]
