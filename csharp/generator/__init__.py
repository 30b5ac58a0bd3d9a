"""Turns the model of wayfield.h into C#."""
