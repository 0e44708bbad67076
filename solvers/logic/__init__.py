"""The deduction engine behind Fog, Clean Sweep and Full House.

A board is a set of clues of one form: exactly k of these cells are in the solution.
"""
