#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include <wayfield/detail/elementary.hpp>
#include <wayfield/detail/exponential.hpp>
#include <wayfield/detail/message.hpp>

#include "formulas/expression.hpp"

namespace wayfield::io {
namespace {

constexpr double fault = std::numeric_limits<double>::quiet_NaN();
constexpr double integer_limit = 0x1p53;

bool has_xor(const Expression& expression) {
    return expression.operation == Operation::bit_xor || std::ranges::any_of(expression.operands, has_xor);
}

bool is_exact(double value) {
    return std::abs(value) < integer_limit;
}
double truncated(double value) {
    return is_exact(value) ? static_cast<double>(static_cast<std::int64_t>(value)) : fault;
}

/// Comparisons and the like would otherwise hide a fault in an operand.
double unless_faulty(double result, double a, double b) {
    return std::isunordered(a, b) ? fault : result;
}
double truth(bool holds, double a, double b) {
    return unless_faulty(holds ? 1 : 0, a, b);
}

void apply_unary(Operation operation, std::span<double> values) {
    const auto each = [&](auto function) { std::ranges::transform(values, values.begin(), function); };
    switch (operation) {
        case Operation::negate:
            return each([](double a) { return -a; });
        case Operation::logical_not:
            return each([](double a) { return truth(a == 0, a, a); });
        case Operation::complement:
            return each([](double a) { return -a - 1; });
        case Operation::to_int:
            return each(truncated);
        case Operation::to_float:
            return each([](double a) {
                return std::abs(a) <= std::numeric_limits<float>::max() ? static_cast<float>(a) : fault;
            });
        case Operation::abs:
            return each([](double a) { return std::abs(a); });
        case Operation::floor:
            return each([](double a) { return std::floor(a); });
        case Operation::ceil:
            return each([](double a) { return std::ceil(a); });
        case Operation::round:
            return each([](double a) { return std::round(a); });
        case Operation::exp:
            return each(detail::exponential);
        case Operation::sqrt:
            return each([](double a) { return detail::square_root(a); });
        default:
            return;
    }
}

void apply_binary(const Expression& expression, std::span<double> left, const double* right) {
    const auto each = [&](auto function) {
        std::transform(left.begin(), left.end(), right, left.begin(), function);
    };
    const auto each_bits = [&](auto function) {
        each([&](double a, double b) {
            return is_exact(a) && is_exact(b) ? static_cast<double>(function(static_cast<std::int64_t>(a),
                                                                             static_cast<std::int64_t>(b)))
                                              : fault;
        });
    };
    const auto power_of_two = [](double exponent) {
        return exponent >= 0 && exponent < 53
                   ? static_cast<double>(std::int64_t{1} << static_cast<int>(exponent))
                   : fault;
    };
    switch (expression.operation) {
        case Operation::add:
            return each(std::plus{});
        case Operation::subtract:
            return each(std::minus{});
        case Operation::multiply:
            return each(std::multiplies{});
        case Operation::divide:
            if (expression.is_integer) return each([](double a, double b) { return truncated(a / b); });
            return each([](double a, double b) { return b == 0 ? fault : a / b; });
        case Operation::remainder:
            return each([](double a, double b) { return a - b * truncated(a / b); });
        case Operation::shift_left:
            return each([&](double a, double b) { return a * power_of_two(b); });
        case Operation::shift_right:
            return each([&](double a, double b) { return std::floor(a / power_of_two(b)); });
        case Operation::bit_and:
            return each_bits(std::bit_and{});
        case Operation::bit_or:
            return each_bits(std::bit_or{});
        case Operation::bit_xor:
            return each_bits(std::bit_xor{});
        case Operation::less:
            return each([](double a, double b) { return truth(a < b, a, b); });
        case Operation::less_equal:
            return each([](double a, double b) { return truth(a <= b, a, b); });
        case Operation::greater:
            return each([](double a, double b) { return truth(a > b, a, b); });
        case Operation::greater_equal:
            return each([](double a, double b) { return truth(a >= b, a, b); });
        case Operation::equal:
            return each([](double a, double b) { return truth(a == b, a, b); });
        case Operation::unequal:
            return each([](double a, double b) { return truth(a != b, a, b); });
        case Operation::logical_and:
            return each([](double a, double b) { return a == 0 ? 0 : truth(b != 0, a, b); });
        case Operation::logical_or:
            return each([](double a, double b) { return a == 0 ? truth(b != 0, a, b) : truth(true, a, a); });
        case Operation::min:
            return each([](double a, double b) { return unless_faulty(std::min(a, b), a, b); });
        case Operation::max:
            return each([](double a, double b) { return unless_faulty(std::max(a, b), a, b); });
        case Operation::hypot:
            return each([](double a, double b) { return unless_faulty(detail::hypotenuse(a, b), a, b); });
        default:
            return each([](double a, double b) { return unless_faulty(detail::power(a, b), a, b); });
    }
}

double evaluate_one(const Expression& expression, const LoadVariable& load) {
    double result = 0;
    evaluate(expression, load, 1, &result);
    return result;
}

/// `results` holds the first operand's values. The buffers stay out of the frames of `evaluate`, which has
/// one for each term of a sum.
[[gnu::noinline]] void apply_to_others(const Expression& expression, const LoadVariable& load,
                                       std::size_t count, double* results) {
    const std::span values{results, count};
    const auto& operands = expression.operands;
    std::array<std::array<double, block_size>, 2> others;
    for (std::size_t i = 1; i < operands.size(); ++i)
        evaluate(operands[i], load, count, others[i - 1].data());
    if (operands.size() == 3) {
        for (std::size_t i = 0; i < count; ++i)
            results[i] = unless_faulty(others[results[i] != 0 ? 0 : 1][i], results[i], results[i]);
        return;
    }
    apply_binary(expression, values, others[0].data());
    if (expression.is_integer && expression.operation <= Operation::shift_left) {
        for (double& value : values) value = is_exact(value) ? value : fault;
    }
}

}  // namespace

void evaluate(const Expression& expression, const LoadVariable& load, std::size_t count, double* results) {
    const std::span values{results, count};
    const auto& operands = expression.operands;
    if (expression.operation == Operation::variable)
        return load(static_cast<std::size_t>(expression.value), results);
    if (operands.empty()) return void(std::ranges::fill(values, expression.value));
    evaluate(operands[0], load, count, results);
    operands.size() == 1 ? apply_unary(expression.operation, values)
                         : apply_to_others(expression, load, count, results);
}

std::string explain_fault(const Expression& expression, const LoadVariable& load) {
    const auto& operands = expression.operands;
    for (std::size_t i = 0; i < operands.size(); ++i) {
        const bool is_skipped = operands.size() == 3 && i == 1 && evaluate_one(operands[0], load) == 0;
        if (!is_skipped && std::isnan(evaluate_one(operands[i], load)))
            return explain_fault(operands[i], load);
    }
    const bool divides =
        expression.operation == Operation::divide || expression.operation == Operation::remainder;
    const char* const cause =
        expression.is_integer ? "an integer or a shift is out of range" : "the result is NaN";
    return detail::concat("column ", expression.column, " of the formula: ",
                          divides && evaluate_one(operands[1], load) == 0 ? "division by zero" : cause,
                          has_xor(expression) ? "; ^ is exclusive or, and a square is pow(x, 2)" : "");
}

}  // namespace wayfield::io
