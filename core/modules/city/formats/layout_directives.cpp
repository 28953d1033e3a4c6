#include "core/modules/city/formats/layout_directives.h"

#include "core/base/split.h"
#include "core/base/text.h"
#include "core/io/json.h"
#include "core/modules/city/model/rule_set.h"

#include <QRegularExpression>

#include <fmt/core.h>

namespace roam {
namespace {

/// The settings that have a line of their own. The rest share "# settings = {...}".
constexpr std::array<std::string_view, 3> plainSettings{"difficulty", "people", "supplied"};

struct Directive {
    std::string key;
    std::string value;
};

std::optional<Directive> directiveIn(std::string_view comment)
{
    static const QRegularExpression supplied(
        R"(^(supplied|the city supplies goods and trainees)\.?$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression assignment(
        R"(^(rules(?= = \w+$)|difficulty|people|supplied|(?:type|building|settings)(?= = \{)|origin(?= = .* map of )))"
        R"(\s*=\s*(.*)$)",
        QRegularExpression::CaseInsensitiveOption);
    constexpr std::string_view shortest = "#supplied";
    if (comment.size() < shortest.size() ||
        (!comment.starts_with('#') && !comment.starts_with("\"#"))) {
        return std::nullopt;
    }
    // A forum may turn spaces into no-break ones. Those in JSON may be a user's own text.
    const QString given = QString::fromStdString(LayoutGrid::bodyOf(comment));
    const QString body = given.contains('{') ? given : given.simplified();
    if (supplied.match(body).hasMatch()) {
        return Directive{"supplied", "yes"};
    }
    const QRegularExpressionMatch match = assignment.match(body);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return Directive{match.captured(1).toLower().toStdString(), match.captured(2).toStdString()};
}

Value settingValue(const std::string& text)
{
    const std::string word = lowered(text);
    const bool isOn = word == "true" || word == "yes" || word == "on";
    return isOn || word == "false" || word == "no" || word == "off" ? Value(isOn) : Value(word);
}

Result<LayoutDirectives::Place> parsePlace(const std::string& text)
{
    static const QRegularExpression form(
        R"(^(\d{1,4}), (\d{1,4}) on a map of (\d{1,4}) x (\d{1,4})$)");
    const QRegularExpressionMatch match = form.match(QString::fromStdString(text));
    const auto number = [&](int index) { return match.captured(index).toInt(); };
    if (!match.hasMatch() || std::max(number(3), number(4)) > LayoutGrid::maxTilesAcross) {
        return fail(
            msg("expected a place on a map of at most %1 x %1", LayoutGrid::maxTilesAcross));
    }
    return LayoutDirectives::Place{{number(1), number(2)}, number(3), number(4)};
}

Status addSettings(const Value& record, const city::Catalogue& catalogue, Value& settings)
{
    return catalogue.rules().readSettings(catalogue, record).map([&](const auto&) {
        for (const auto& [name, value] : *record.as<Value::Record>()) {
            settings.set(name, value);
        }
    });
}

template <class Item>
Status appendFromJson(const std::string& json, std::vector<Item>& items)
{
    return parseJson(json).and_then(fromValue<Item>).map([&](Item&& item) {
        items.push_back(std::move(item));
    });
}

Status applyDirective(const Directive& directive, const city::Catalogue& catalogue,
                      LayoutDirectives& all)
{
    const auto& [key, value] = directive;
    if (key == "rules") {
        return value == catalogue.rules().name()
                   ? Status()
                   : fail(msg("this is a layout for the rules \"%1\"", value));
    }
    if (key == "type") {
        return appendFromJson(value, all.types);
    }
    if (key == "building") {
        return appendFromJson(value, all.buildings);
    }
    if (key == "origin") {
        return parsePlace(value).map([&](const auto& place) { all.place = place; });
    }
    const Result<Value> record =
        key == "settings" ? parseJson(value) : Value(Value::Record{{key, settingValue(value)}});
    return record.and_then(
        [&](const Value& given) { return addSettings(given, catalogue, all.settings); });
}

} // namespace

LayoutDirectives LayoutDirectives::read(const LayoutGrid& grid, const city::Catalogue& catalogue,
                                        const Warn& warn)
{
    constexpr int mostWarnings = 10;
    LayoutDirectives all;
    int failures = 0;
    for (const LayoutGrid::Comment& comment : grid.comments) {
        const std::optional<Directive> directive = directiveIn(comment.text);
        const Status status = directive ? applyDirective(*directive, catalogue, all) : Status();
        if (!status && ++failures <= mostWarnings) {
            warn(
                msg("the comment \"# %1\" is not used: %2", directive->key, status.error().text()));
        }
    }
    if (failures > mostWarnings) {
        warn(plural("%n more comment(s) (is|are) not used", failures - mostWarnings));
    }
    return all;
}

std::string LayoutDirectives::rulesIn(const Registry& registry, std::string_view text)
{
    for (const std::string_view line : splitAt(text, "\n")) {
        if (const std::optional<Directive> directive = directiveIn(line);
            directive && directive->key == "rules" && city::findRules(registry, directive->value)) {
            return directive->value;
        }
    }
    return std::string(city::defaultRules);
}

bool LayoutDirectives::isDirective(std::string_view comment)
{
    return directiveIn(comment).has_value();
}

std::string LayoutDirectives::text(std::string_view separator) const
{
    std::string lines;
    const auto add = [&](std::string_view key, const std::string& value) {
        QByteArray line = QByteArray::fromStdString(fmt::format("# {} = {}", key, value));
        if (!separator.empty() && line.contains(QByteArrayView(separator))) {
            line = '"' + line.replace('"', "\"\"") + '"';
        }
        lines += line.toStdString() + '\n';
    };
    if (!rules.empty()) {
        add("rules", rules);
    }
    if (place) {
        add("origin", fmt::format("{} on a map of {} x {}", place->corner.text(), place->mapWidth,
                                  place->mapHeight));
    }
    Value::Record others;
    for (const Value::Member& setting : *settings.as<Value::Record>()) {
        if (std::ranges::count(plainSettings, setting.name) > 0) {
            add(setting.name, setting.value.text());
        } else {
            others.push_back(setting);
        }
    }
    if (!others.empty()) {
        add("settings", jsonLine(others));
    }
    const Value usual = toValue(city::BuildingType());
    for (const city::BuildingType& type : types) {
        Value record = toValue(type);
        std::erase_if(*record.as<Value::Record>(), [&](const Value::Member& field) {
            return field.name != "width" && field.name != "height" &&
                   field.value == usual[field.name];
        });
        add("type", jsonLine(record));
    }
    for (const city::Building& building : buildings) {
        add("building", jsonLine(toValue(building)));
    }
    return lines;
}

} // namespace roam
