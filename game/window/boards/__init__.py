"""Draws boards. A view follows the positions it is shown and changes none of them.

A *spot* is a cell as it lies on screen: `(column, row)`, with rows growing downward.
"""
