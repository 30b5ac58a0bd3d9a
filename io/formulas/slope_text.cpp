#include <wayfield/io/slope_text.hpp>

#include <wayfield/detail/message.hpp>
#include <wayfield/terrain.hpp>

#include "files/strings.hpp"
#include "formulas/expression.hpp"

namespace wayfield {
namespace {

SlopeModel parse_r_walk(std::string_view list) {
    std::vector<double> numbers;
    for (const std::string_view piece : io::split(list, ','))
        numbers.push_back(detail::parse_number<double>(io::trim(piece)).value_or(infinity));
    if (numbers.size() != 4 || std::ranges::count(numbers, infinity) != 0)
        detail::fail("r.walk takes four coefficients, as in r.walk:0.72,6,1.9998,-1.9998, not ",
                     io::in_quotes(list));
    return SlopeModel::r_walk(numbers[0], numbers[1], numbers[2], numbers[3]);
}

SlopeModel parse_slope_formula(std::string_view text) {
    const auto find_factors =
        [expression = io::parse_expression(text, {{"s", false}, {"inf", false}})](std::span<double> slopes) {
            for (; !slopes.empty(); slopes = slopes.subspan(std::min(slopes.size(), io::block_size))) {
                const std::size_t count = std::min(slopes.size(), io::block_size);
                std::array<double, io::block_size> given;
                std::copy_n(slopes.begin(), count, given.begin());
                const auto load = [&](std::size_t variable, double* values) {
                    variable == 0 ? std::copy_n(given.begin(), count, values)
                                  : std::fill_n(values, count, infinity);
                };
                io::evaluate(expression, load, count, slopes.data());
            }
        };
    return SlopeModel::from_formula(std::string{text}, find_factors);
}

}  // namespace

SlopeModel parse_slope(std::string_view text) {
    constexpr std::string_view with_coefficients = "r.walk:";
    text = io::trim(text);
    const std::string name = io::lowercase(text);
    if (name.empty()) return {};
    if (name == "tobler") return SlopeModel::tobler();
    if (name == "r.walk") return SlopeModel::r_walk();
    if (name.starts_with(with_coefficients)) return parse_r_walk(text.substr(with_coefficients.size()));
    return detail::blame(io::in_quotes(text) + " is not tobler, r.walk or a formula",
                         [&] { return parse_slope_formula(text); });
}

}  // namespace wayfield
