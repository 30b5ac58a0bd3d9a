"""The import of one C function, and the constructor, property or methods that call it."""

from interface import Function, Interface, Parameter, Role

from .arguments import argument
from .spelling import (
    OMISSIBLE,
    block,
    camel,
    from_native,
    native_type,
    parameter_list,
    pascal,
    summary,
    type_name,
)

CHAINED = {"edits", "obstacles", "rules"}  # Their methods return the object itself.


class Call:
    def __init__(self, function: Function, interface: Interface) -> None:
        self.function = function
        self.name = pascal(function.name)
        self.arguments = [
            argument(parameter, interface, is_this=function.is_method and place == 0)
            for place, parameter in enumerate(function.inputs)
        ]
        shown = list(zip(function.inputs, self.arguments, strict=True))[function.is_method :]
        self.names = [camel(parameter.name) for parameter, _ in shown]
        self.parameters = [
            (f"{passing.public_type} {camel(given.name)}", given.is_optional or given.name in OMISSIBLE)
            for given, passing in shown
        ]
        self.returns_record = function.result is not None and function.result.type in interface.structs

    def declaration(self) -> str:
        parameters = [each.native for each in self.arguments]
        if result := self.function.result:
            kind = "IntPtr" if result.role is Role.NEW_HANDLE else native_type(result.type)
            parameters.append(
                f"{kind}* result" + ", nuint capacity, nuint* count" * (result.role is Role.BUFFER)
            )
        return f"Status {self.function.symbol}({', '.join(parameters)})"

    def invocation(self, results: list[str], pins: tuple[str, ...] = ()) -> list[str]:
        """Statements that leave a `status`."""
        passed = ", ".join([each.passed for each in self.arguments] + results)
        fixed = "".join(f"fixed ({pin}) " for pin in (*(each.pin for each in self.arguments), *pins) if pin)
        callbacks = [each for each in self.function.inputs if each.role is Role.CALLBACK]
        return [
            *(each.setup for each in self.arguments if each.setup),
            "Status status;",
            f"{fixed}status = Native.{self.function.symbol}({passed});",
            *(f"{camel(each.name)}Held.HandOverFailure();" for each in callbacks),
        ]

    def head(self, returned: str, name: str, *more: str) -> str:
        parameters = parameter_list(self.parameters + [(each, False) for each in more])
        return f"public {'' if self.function.is_method else 'static '}{returned} {name}({parameters})"

    def members(self) -> list[str]:
        result = self.function.result
        if result and result.role is Role.BUFFER:
            return self.buffer_methods(result)
        if not result:
            member = self.action()
        elif result.role is Role.NEW_HANDLE:
            member = self.factory(type_name(result.type))
        else:
            member = self.question(result)
        return summary(self.function.doc) + member

    def action(self) -> list[str]:
        body = [*self.invocation([]), "Failure.Check(status);"]
        if self.function.owner in CHAINED:
            return block(self.head(type_name(self.function.owner), self.name), [*body, "return this;"])
        return block(self.head("void", self.name), body)

    def factory(self, kind: str) -> list[str]:
        """The handle has an owner before the check, since a callback can fail in a call that succeeds."""
        body = ["IntPtr result = default;", *self.invocation(["&result"])]
        if self.function.name == "create":
            head = f"public {kind}({parameter_list(self.parameters)})"
            return block(head, [*body, "SetHandle(result);", "Failure.Check(status);"])
        body += [f"var made = new {kind}(result);", "Failure.Check(status);", "return made;"]
        return block(self.head(kind, self.name), body)

    def question(self, result: Parameter) -> list[str]:
        kind = type_name(result.type)
        body = [f"{native_type(result.type)} result = default;", *self.invocation(["&result"])]
        body += ["Failure.Check(status);", f"return {from_native(result.type, 'result')};"]
        if self.parameters or self.returns_record:
            return block(self.head(kind, self.name), body)
        return block(f"public {kind} {self.name}", block("get", body))

    def buffer_methods(self, result: Parameter) -> list[str]:
        """One that tries the caller's buffer, one that insists on it, and one that allocates."""
        item, doc, given = native_type(result.type), self.function.doc, "".join(f"{n}, " for n in self.names)
        buffer, attempt = f"Span<{item}> buffer", f"Try{self.name}"
        call = self.invocation(["result", "(nuint)buffer.Length", "&whole"], (f"{item}* result = buffer",))
        body = ["nuint whole = 0;", *call, "return Failure.Fits(status, whole, buffer.Length, out count);"]
        trying = block(self.head("bool", attempt, buffer, "out int count"), body)
        filled = f"{attempt}({given}buffer, out int count) ? buffer.Slice(0, count) : "
        filled += "throw Failure.TooSmall(count, buffer.Length)"
        filling = block(self.head(f"Span<{item}>", self.name, buffer), [f"return {filled};"])
        fresh = [f"{attempt}({given}default, out int count);", f"var all = new {item}[count];"]
        fresh.append(f"{self.name}({given}all);")
        if result.type == "char":
            text = block(self.head("string", self.name), [*fresh, "return Utf8Text.Decode(all);"])
            hidden = [line.replace("public ", "private ") for line in trying + filling]
            return summary(doc.removesuffix("The count includes the closing zero.")) + text + hidden
        return [
            *summary(f"{doc} False if the buffer is too small. Either way, `count` is the length needed."),
            *trying,
            *summary(f"{doc} It returns the part of the buffer that it filled."),
            *filling,
            *summary(f"{doc} It allocates the array."),
            *block(self.head(f"{item}[]", self.name), [*fresh, "return all;"]),
        ]
