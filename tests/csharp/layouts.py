"""Prints the size and the offsets of each struct of wayfield.h, for LayoutTests.cs."""

from generator.spelling import camel, type_name
from interface import read_interface

for struct in read_interface().structs.values():
    print(type_name(struct.name), struct.size, *(f"{camel(m.name)}={m.offset}" for m in struct.members))
