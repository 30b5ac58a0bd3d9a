// Precedence climbing over C's operators.

#include <cctype>
#include <map>
#include <numbers>

#include <wayfield/detail/message.hpp>
#include <wayfield/detail/numbers.hpp>

#include "files/strings.hpp"
#include "formulas/expression.hpp"

namespace wayfield::io {
namespace {

using Op = Operation;

constexpr std::size_t deepest_formula = 100;

struct Infix {
    std::string_view sign;
    int precedence;
    Operation operation;
};

// A sign comes before any that it starts with.
constexpr std::array<Infix, 18> infixes{{{"||", 1, Op::logical_or},
                                         {"&&", 2, Op::logical_and},
                                         {"|", 3, Op::bit_or},
                                         {"^", 4, Op::bit_xor},
                                         {"&", 5, Op::bit_and},
                                         {"==", 6, Op::equal},
                                         {"!=", 6, Op::unequal},
                                         {"<<", 8, Op::shift_left},
                                         {">>", 8, Op::shift_right},
                                         {"<=", 7, Op::less_equal},
                                         {">=", 7, Op::greater_equal},
                                         {"<", 7, Op::less},
                                         {">", 7, Op::greater},
                                         {"+", 9, Op::add},
                                         {"-", 9, Op::subtract},
                                         {"*", 10, Op::multiply},
                                         {"/", 10, Op::divide},
                                         {"%", 10, Op::remainder}}};

const std::map<std::string, Operation, std::less<>> functions{
    {"abs", Op::abs},     {"fabs", Op::abs}, {"floor", Op::floor}, {"ceil", Op::ceil}, {"round", Op::round},
    {"sqrt", Op::sqrt},   {"min", Op::min},  {"fmin", Op::min},    {"max", Op::max},   {"fmax", Op::max},
    {"hypot", Op::hypot}, {"pow", Op::pow},  {"exp", Op::exp}};

class Parser {
public:
    Parser(std::string_view text, const std::vector<Variable>& variables)
        : text_(text), variables_(variables) {}

    Expression parse_whole() {
        Expression whole = conditional();
        take(";");
        if (!rest().empty()) fail(column(), "expected an operator, not ", in_quotes(rest()));
        return whole;
    }

private:
    template <class... Pieces>
    [[noreturn]] static void fail(std::size_t column, const Pieces&... pieces) {
        detail::fail("column ", column, " of the formula: ", pieces...);
    }

    std::string_view rest() {
        for (;;) {
            while (at_ < text_.size() && is_blank(text_[at_])) ++at_;
            const std::string_view sign = text_.substr(at_, 2);
            if (sign != "/*" && sign != "//") break;
            if (sign == "//" && io::trim(text_.substr(at_ + 2)).find_first_of("0123456789(") == 0)
                fail(at_ + 1, "in C, '//' starts a comment; integers divide with '/'");
            const std::size_t end = text_.find(sign == "//" ? "\n" : "*/", at_ + 2);
            at_ = end == std::string_view::npos ? text_.size() : end + (sign == "//" ? 1 : 2);
        }
        return text_.substr(at_);
    }
    std::size_t column() { return text_.size() - rest().size() + 1; }

    bool take(std::string_view sign) {
        if (rest().starts_with("--") || rest().starts_with("++"))
            fail(column(), in_quotes(rest().substr(0, 2)),
                 " would change a variable; put a space between the signs");
        const bool is_next = rest().starts_with(sign);
        if (is_next) at_ += sign.size();
        return is_next;
    }

    void expect(std::string_view sign) {
        if (!take(sign))
            fail(column(), "expected '", sign, "', not ", rest().empty() ? "the end" : in_quotes(rest()));
    }

    /// A list in braces would copy the operands, and a long sum again and again.
    template <std::size_t count>
    static Expression node(Operation operation, std::size_t column, std::array<Expression, count> given) {
        std::vector<Expression> operands(std::make_move_iterator(given.begin()),
                                         std::make_move_iterator(given.end()));
        const auto is_integer = [](const Expression& operand) { return operand.is_integer; };
        const bool takes_integers =
            std::ranges::all_of(std::span{operands}.subspan(operation == Op::choose ? 1 : 0), is_integer);
        if (!takes_integers &&
            (operation == Op::complement || (operation >= Op::remainder && operation <= Op::bit_xor)))
            fail(column, "this operator needs integers; cast with (int)");
        const bool gives_integer = operation == Op::logical_not || operation == Op::to_int ||
                                   (operation >= Op::less && operation <= Op::logical_or);
        const bool gives_double =
            (operation >= Op::to_float && operation <= Op::sqrt && operation != Op::abs) ||
            operation == Op::hypot || operation == Op::pow;
        std::size_t depth = operands.front().depth;
        for (const Expression& operand : std::span{operands}.subspan(1))
            depth = std::max(depth, 1 + operand.depth);
        if (depth > deepest_formula) fail(column, "it nests more than ", deepest_formula, " deep");
        return {operation, gives_integer || (takes_integers && !gives_double), column, 0, std::move(operands),
                depth};
    }

    template <class Parse>
    Expression nested(const Parse& parse) {
        if (++nesting_ > deepest_formula) fail(column(), "it nests more than ", deepest_formula, " deep");
        Expression inner = parse();
        --nesting_;
        return inner;
    }

    Expression conditional() {
        return nested([&] {
            Expression condition = binary(1);
            const std::size_t start = column();
            if (!take("?")) return condition;
            Expression if_true = conditional();
            expect(":");
            return node(Op::choose, start,
                        std::array{std::move(condition), std::move(if_true), conditional()});
        });
    }

    Expression binary(int least_precedence) {
        Expression left = unary();
        for (;;) {
            const std::size_t start = column();
            const auto* const infix = std::to_address(std::ranges::find_if(
                infixes, [&](const Infix& each) { return rest().starts_with(each.sign); }));
            if (infix == std::to_address(infixes.end()) || infix->precedence < least_precedence) return left;
            take(infix->sign);
            left = node(infix->operation, start, std::array{std::move(left), binary(infix->precedence + 1)});
        }
    }

    Expression unary() {
        const std::size_t start = column();
        const auto operand = [&] { return nested([&] { return unary(); }); };
        if (take("+")) return operand();
        constexpr std::array<std::pair<std::string_view, Operation>, 7> prefixes{{{"-", Op::negate},
                                                                                  {"!", Op::logical_not},
                                                                                  {"~", Op::complement},
                                                                                  {"(int)", Op::to_int},
                                                                                  {"(long)", Op::to_int},
                                                                                  {"(float)", Op::to_float},
                                                                                  {"(double)", Op::same}}};
        for (const auto& [sign, operation] : prefixes) {
            if (take(sign)) return node(operation, start, std::array{operand()});
        }
        if (take("(")) {
            Expression inner = conditional();
            expect(")");
            return inner;
        }
        const std::string_view word = take_word();
        if (word.empty())
            fail(start, "expected a number, a name or '(', not ",
                 rest().empty() ? "the end" : in_quotes(rest()));
        return std::isdigit(static_cast<unsigned char>(word[0])) != 0 || word[0] == '.' ? literal(word, start)
                                                                                        : named(word, start);
    }

    std::string_view take_word() {
        take("std::");
        const std::string_view text = rest();
        const bool is_number =
            !text.empty() && (std::isdigit(static_cast<unsigned char>(text[0])) != 0 || text[0] == '.');
        std::size_t length = 0;
        for (; length < text.size(); ++length) {
            const char c = text[length];
            const bool is_exponent_sign =
                is_number && (c == '+' || c == '-') && (text[length - 1] | 0x20) == 'e';
            if (std::isalnum(static_cast<unsigned char>(c)) == 0 && c != '_' && c != '.' && !is_exponent_sign)
                break;
        }
        // A variable's name may have a hyphen, since what stands before that is no name by itself.
        for (const Variable& each : variables_) {
            if (length != 0 && each.name.find('-') == length && text.starts_with(each.name))
                length = each.name.size();
        }
        at_ += length;
        return text.substr(0, length);
    }

    static Expression literal(std::string_view word, std::size_t start) {
        const std::string text = lowercase(word);
        const bool is_hex = text.starts_with("0x");
        if (is_hex || text.find_first_of(".e") == std::string::npos) {
            const int base = text[0] == '0' ? 8 : 10;
            std::int64_t value = 0;
            const auto [end, error] = std::from_chars(text.data() + (is_hex ? 2 : 0),
                                                      text.data() + text.size(), value, is_hex ? 16 : base);
            if (error == std::errc{} && *end == '\0' && value < std::int64_t{1} << 53)
                return {Op::number, true, start, static_cast<double>(value)};
        } else if (const auto value = detail::parse_number<double>(
                       text.substr(0, text.size() - (text.ends_with('f') ? 1 : 0)))) {
            const Expression exact{Op::number, false, start, *value};
            return text.ends_with('f') ? node(Op::to_float, start, std::array{exact}) : exact;
        }
        fail(start, in_quotes(word), " is no number, or too large");
    }

    Expression named(std::string_view word, std::size_t start) {
        if (word == "M_SQRT2") return {Op::number, false, start, std::numbers::sqrt2};
        if (const auto found = std::ranges::find(variables_, word, &Variable::name);
            found != variables_.end()) {
            return {Op::variable, found->is_integer, start, static_cast<double>(found - variables_.begin())};
        }
        const auto function = functions.find(word.substr(0, word.size() - (word.ends_with('f') ? 1 : 0)));
        if (function == functions.end()) {
            std::string names;
            for (const Variable& each : variables_) names += each.name + ", ";
            for (const auto& [name, operation] : functions) names += name + "(), ";
            fail(start, "unknown name ", in_quotes(word), "; the names are ", names, "M_SQRT2");
        }
        expect("(");
        Expression result = conditional();
        const Operation operation = function->second;
        if (operation < Op::add) {
            result = node(operation, start, std::array{std::move(result)});
        } else {
            expect(",");
            do {
                result = node(operation, start, std::array{std::move(result), conditional()});
            } while ((operation == Op::min || operation == Op::max) && take(","));
        }
        expect(")");
        result.is_integer = result.is_integer && word[0] != 'f';
        return result;
    }

    std::string_view text_;
    const std::vector<Variable>& variables_;
    std::size_t at_ = 0;
    std::size_t nesting_ = 0;
};

}  // namespace

Expression parse_expression(std::string_view text, const std::vector<Variable>& variables) {
    constexpr std::size_t longest = 10'000;
    if (text.size() > longest) detail::fail("the formula is longer than ", longest, " characters");
    return Parser{text, variables}.parse_whole();
}

std::set<std::size_t> variables_in(const Expression& expression) {
    std::set<std::size_t> used;
    for (std::vector waiting{&expression}; !waiting.empty();) {
        const Expression& next = *waiting.back();
        waiting.pop_back();
        if (next.operation == Op::variable) used.insert(static_cast<std::size_t>(next.value));
        for (const Expression& operand : next.operands) waiting.push_back(&operand);
    }
    return used;
}

}  // namespace wayfield::io
