#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

namespace wayfield::test {

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;

    [[nodiscard]] nlohmann::json json() const;
};

/// A temporary folder, and the program run inside it.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    [[nodiscard]] std::filesystem::path operator/(const std::string& name) const { return folder_ / name; }
    // NOLINTNEXTLINE(modernize-use-nodiscard): the program is given the name alone
    std::filesystem::path write(const std::string& name, const std::string& bytes) const;
    [[nodiscard]] std::string read(const std::string& name) const;
    /// Sorted.
    [[nodiscard]] std::vector<std::string> names() const;

    /// `arguments` are as a shell takes them.
    [[nodiscard]] Outcome run(const std::string& arguments) const;

    [[nodiscard]] Outcome shell(const std::string& command) const;

private:
    std::filesystem::path folder_;
};

/// The program's path, quoted for a shell.
std::string program();
std::string read_bytes(const std::filesystem::path& path);
/// A file in the folder that WAYFIELD_MAPS names.
std::filesystem::path outside_map(const std::string& name);
/// The rows of a tab-separated file, after its header.
std::vector<std::vector<std::string>> read_table(const std::filesystem::path& path);

}  // namespace wayfield::test
