#include "core/io/json.h"

#include "core/base/text.h"
#include "core/io/files.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace roam {
namespace {

using Json = nlohmann::json;

constexpr std::size_t maxNesting = 64;
constexpr std::int64_t maxJsonBytes = 512 * mebibyte;

/// Builds a Value from the parser's events, with no tree of the library's in between.
class ValueBuilder final : public Json::json_sax_t {
public:
    explicit ValueBuilder(std::string_view text) : m_text(text) {}

    Result<Value> build()
    {
        if (!Json::sax_parse(m_text, this)) {
            return fail(m_error);
        }
        return std::move(m_root);
    }

    bool null() override { return add({}); }
    bool boolean(bool flag) override { return add(flag); }
    bool number_integer(std::int64_t number) override { return add(number); }
    bool number_unsigned(std::uint64_t number) override
    {
        return std::in_range<std::int64_t>(number) ? add(number) : add(static_cast<double>(number));
    }
    bool number_float(double number, const std::string& /*text*/) override { return add(number); }
    /// The text is copied and not moved, because the parser's buffer may be twice as large.
    bool string(std::string& text) override { return add(text); }
    bool binary(Json::binary_t& /*bytes*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Value::Record()); }
    bool start_array(std::size_t /*size*/) override { return open(Value::List()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool key(std::string& name) override
    {
        m_open.back().as<Value::Record>()->push_back({std::move(name)});
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const Json::exception& /*error*/) override
    {
        const std::string_view before = m_text.substr(0, position - 1);
        const std::string_view rest = m_text.substr(before.size());
        m_error.place = msg("line %1, column %2", std::ranges::count(before, '\n') + 1,
                            before.size() - before.rfind('\n'));
        if (rest.empty()) {
            m_error.cause = msg("the text ends too soon: the file is cut off");
        } else if (rest.starts_with("<<<<<<<")) {
            m_error.cause = msg("a merge conflict has not been resolved");
        } else {
            constexpr std::size_t quotedEachWay = 20;
            const std::size_t from = std::max(
                before.rfind('\n') + 1, std::max(before.size(), quotedEachWay) - quotedEachWay);
            const std::size_t to = before.size() + std::min(rest.find('\n'), quotedEachWay);
            m_error.cause =
                msg("not valid JSON near \"%1\"", trimmed(m_text.substr(from, to - from)));
        }
        return false;
    }

private:
    bool add(Value value)
    {
        if (m_open.empty()) {
            m_root = std::move(value);
        } else if (auto* items = m_open.back().as<Value::List>()) {
            items->push_back(std::move(value));
        } else {
            m_open.back().as<Value::Record>()->back().value = std::move(value);
        }
        return true;
    }

    bool open(Value container)
    {
        if (m_open.size() == maxNesting) {
            m_error.cause = msg("nested deeper than the limit of %1", maxNesting);
            return false;
        }
        m_open.push_back(std::move(container));
        return true;
    }

    bool close()
    {
        Value container = std::move(m_open.back());
        m_open.pop_back();
        return add(std::move(container));
    }

    std::string_view m_text;
    std::vector<Value> m_open;
    Value m_root;
    Error m_error;
};

std::string quoted(const std::string& text)
{
    return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

bool isContainer(const Value& value)
{
    return value.as<Value::List>() != nullptr || value.as<Value::Record>() != nullptr;
}

/// Whether a value is, or leads through records to, a list of containers.
bool holdsRows(const Value& value)
{
    if (const auto* items = value.as<Value::List>()) {
        return std::ranges::any_of(*items, isContainer);
    }
    const auto* members = value.as<Value::Record>();
    return members != nullptr && std::ranges::any_of(*members, holdsRows, &Value::Member::value);
}

bool needsLines(const Value& value, JsonLayout layout)
{
    if (layout == JsonLayout::Brief) {
        return holdsRows(value);
    }
    const auto* items = value.as<Value::List>();
    return items == nullptr || items->empty() || !items->front().number();
}

/// `depth` is the indentation of a value that is spread over lines, and nothing for one line.
void write(std::string& out, const Value& value, std::optional<std::size_t> depth,
           JsonLayout layout = JsonLayout::Brief);

void writeContainer(std::string& out, const Value& value, std::optional<std::size_t> depth,
                    JsonLayout layout)
{
    const auto* items = value.as<Value::List>();
    const auto* members = value.as<Value::Record>();
    const std::size_t count = items != nullptr ? items->size() : members->size();
    const std::string indent = depth ? "\n" + std::string(2 * *depth, ' ') : "";
    const bool isSpaced = layout == JsonLayout::ForMerging && items != nullptr && count > 0 &&
                          items->front().as<Value::Record>() != nullptr;
    const std::string_view comma = isSpaced ? ",\n" : ",";

    out += items != nullptr ? '[' : '{';
    for (std::size_t i = 0; i < count; ++i) {
        out += i > 0 ? comma : "";
        out += depth ? indent + "  " : std::string(i > 0 ? " " : "");
        if (items != nullptr) {
            write(out, (*items)[i], std::nullopt);
        } else {
            const auto& [name, member] = (*members)[i];
            out += quoted(name) + ": ";
            const bool isSpread = depth && needsLines(member, layout);
            write(out, member, isSpread ? std::optional(*depth + 1) : std::nullopt, layout);
        }
    }
    out += indent;
    out += items != nullptr ? ']' : '}';
}

void write(std::string& out, const Value& value, std::optional<std::size_t> depth,
           JsonLayout layout)
{
    if (isContainer(value)) {
        writeContainer(out, value, depth, layout);
    } else if (const auto* text = value.as<std::string>()) {
        out += quoted(*text);
    } else if (const auto* flag = value.as<bool>()) {
        out += *flag ? "true" : "false";
    } else if (const auto* whole = value.as<std::int64_t>()) {
        out += fmt::to_string(*whole);
    } else if (const auto* real = value.as<double>(); real != nullptr && std::isfinite(*real)) {
        out += fmt::to_string(*real + 0.0); // The shortest text that reads back as the same number.
    } else {
        out += "null";
    }
}

} // namespace

Result<Value> parseJson(std::string_view text)
{
    if (trimmed(text).empty()) {
        return fail(msg("the file is empty"));
    }
    return ValueBuilder(text).build();
}

Result<Value> readJsonFile(const std::string& path)
{
    return readUtf8File(path, maxJsonBytes).and_then(parseJson).map_error([&](const Error& error) {
        return error.inFile(path);
    });
}

Status writeJsonFile(const std::string& path, std::string_view text)
{
    if (std::ssize(text) > maxJsonBytes) {
        return fail(Error{msg("it would be over the limit of %1 MiB; a .roamdb has none",
                              maxJsonBytes / mebibyte)}
                        .inFile(path));
    }
    return writeFile(path, text);
}

std::string jsonLine(const Value& value)
{
    std::string out;
    write(out, value, std::nullopt);
    return out;
}

std::string jsonText(const Value& value, JsonLayout layout)
{
    std::string out;
    write(out, value, 0, layout);
    out += '\n';
    return out;
}

} // namespace roam
