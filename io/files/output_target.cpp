#include "files/output_target.hpp"

#include <wayfield/detail/message.hpp>
#include <wayfield/detail/numbers.hpp>

namespace wayfield::io {

OutputTarget::OutputTarget(const std::filesystem::path& name) {
    namespace fs = std::filesystem;
    constexpr int most_links = 40;
    std::error_code error;
    path = fs::absolute(name, error);
    for (int links = 0; links <= most_links && !error; ++links) {
        const fs::path folder = fs::canonical(path.parent_path(), error);
        if (error) break;
        path = folder / path.filename();
        std::error_code absent;
        if (fs::equivalent(folder, "/dev/fd", absent))
            descriptor = detail::parse_number<int>(path.filename().string());
        if (descriptor || !fs::is_symlink(path, absent)) return;
        path = folder / fs::read_symlink(path, error);
    }
    fail_to_write(name, error ? error : std::make_error_code(std::errc::too_many_symbolic_link_levels));
}

bool OutputTarget::is_replaced() const {
    std::error_code absent;
    return !descriptor && !std::filesystem::is_other(path, absent);
}

void fail_to_write(const std::filesystem::path& name, const std::error_code& cause) {
    detail::fail(name.string(), ": cannot be written: ", cause.message());
}

}  // namespace wayfield::io
