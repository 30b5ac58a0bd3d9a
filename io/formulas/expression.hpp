// A C expression as a tree. Every value is held in a double, in which integers are exact up to 2^53.
#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace wayfield::io {

enum class Operation : std::uint8_t {
    number,
    variable,
    negate,
    logical_not,
    complement,
    to_int,
    to_float,
    same,
    abs,
    floor,
    ceil,
    round,
    exp,
    sqrt,
    add,
    subtract,
    multiply,
    divide,
    remainder,
    shift_left,
    shift_right,
    bit_and,
    bit_or,
    bit_xor,
    less,
    less_equal,
    greater,
    greater_equal,
    equal,
    unequal,
    logical_and,
    logical_or,
    min,
    max,
    hypot,
    pow,
    choose
};

struct Expression {
    Operation operation = Operation::number;
    bool is_integer = true;
    std::size_t column = 0;  // From 1.
    double value = 0;        // A number, or a variable's index.
    std::vector<Expression> operands{};
    std::size_t depth = 1;  // A first operand adds none: a + b + c is flat, though its tree leans left.
};

struct Variable {
    std::string name;
    bool is_integer = true;
};

/// Throws `Error`, naming the column.
Expression parse_expression(std::string_view text, const std::vector<Variable>& variables);

/// The indices of those that it uses.
std::set<std::size_t> variables_in(const Expression& expression);

inline constexpr std::size_t block_size = 256;

/// Fills a block with a variable's values.
using LoadVariable = std::function<void(std::size_t variable, double* values)>;

/// For up to `block_size` cases at once. A fault gives NaN, unless it lies in a branch that C would not take.
void evaluate(const Expression& expression, const LoadVariable& load, std::size_t count, double* results);

/// For one case that gives NaN: where, and why.
std::string explain_fault(const Expression& expression, const LoadVariable& load);

}  // namespace wayfield::io
