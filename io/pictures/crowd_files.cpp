#include "pictures/crowd_files.hpp"

#include "files/output_file.hpp"
#include "pictures/painter.hpp"
#include "writers/xml_element.hpp"

namespace wayfield {
namespace {

void write_animation(const FaceGraph& graph, const CrowdPlan& plan, std::ostream& out) {
    constexpr double seconds_a_tick = 0.2;
    constexpr std::array colours{"#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"};
    const Picture picture{graph};
    const io::Painter painter{picture, {}, {}};
    const auto canvas =
        io::make_svg_canvas(static_cast<int>(painter.extent().x), static_cast<int>(painter.extent().y));
    painter.paint(*canvas);
    const std::string svg = canvas->finish();
    out << svg.substr(0, svg.rfind("</svg>"));
    for (std::size_t agent = 0; agent < plan.ticks.front().size(); ++agent) {
        const Point start = painter.pixel(plan.ticks.front()[agent]);
        std::string shifts = "0,0";
        for (const auto& tick : plan.ticks) {
            const Point shift = painter.pixel(tick[agent]) - start;
            shifts += detail::concat(';', std::round(10 * shift.x) / 10, ',', std::round(10 * shift.y) / 10);
        }
        io::XmlElement circle{"circle",
                              {{"cx", start.x},
                               {"cy", start.y},
                               {"r", std::max(1.5, 0.36 * painter.view().face_size())},
                               {"fill", colours[agent % colours.size()]}}};
        circle.add_child("animateTransform",
                         {{"attributeName", "transform"},
                          {"repeatCount", "indefinite"},
                          {"dur", seconds_a_tick * static_cast<double>(plan.ticks.size()), 's'},
                          {"values", shifts}});
        out << circle.line();
    }
    out << "</svg>\n";
}

}  // namespace

void write_plan(const FaceGraph& graph, const CrowdPlan& plan, const std::filesystem::path& path) {
    const bool is_table = io::require_extension(path, {".csv", ".svg"}) == ".csv";
    io::OutputFile file{path};
    if (is_table) {
        file.stream() << (graph.map().is_lattice() ? "tick,agent,x,y" : "tick,agent,face")
                      << (graph.map().floor_count() > 1 ? ",floor\n" : "\n");
        for (std::size_t tick = 0; tick < plan.ticks.size(); ++tick) {
            for (std::size_t agent = 0; agent < plan.ticks[tick].size(); ++agent)
                file.stream() << detail::concat(tick, ',', agent, ',',
                                                graph.map().label(plan.ticks[tick][agent]), '\n');
        }
    } else {
        write_animation(graph, plan, file.stream());
    }
    file.commit();
}

}  // namespace wayfield
