#include "core/experiments/factor_values.h"

#include "core/base/text.h"
#include "core/experiments/experiment.h"
#include "core/experiments/variables.h"

#include <fmt/format.h>

#include <cmath>
#include <set>

namespace roam {
namespace {

constexpr std::string_view rangeMark = "..";
constexpr std::string_view stepWord = "step";

bool isNumeric(const Parameter& setting)
{
    return setting.kind == Parameter::Kind::Integer || setting.kind == Parameter::Kind::Real;
}

/// Unlike Value::text(), it loses no digit.
std::string exactText(const Value& value)
{
    return value.as<double>() != nullptr ? fmt::to_string(*value.as<double>()) : value.text();
}

std::vector<std::string_view> splitOutsideQuotes(std::string_view text, char separator)
{
    std::vector<std::string_view> items;
    std::size_t start = 0;
    bool isQuoted = false;
    for (std::size_t i = 0; i <= text.size(); ++i) {
        if (i == text.size() || (text[i] == separator && !isQuoted)) {
            items.push_back(trimmed(text.substr(start, i - start)));
            start = i + 1;
        } else if (text[i] == '"') {
            isQuoted = !isQuoted;
        }
    }
    return items;
}

/// Within quotes, a quote is written twice.
std::string withoutQuotes(std::string_view item)
{
    std::string text;
    for (std::size_t i = 1; i + 1 < item.size(); i += item[i] == '"' ? 2 : 1) {
        text += item[i];
    }
    return text;
}

std::string quotedIfNeeded(const std::string& text)
{
    if (!text.empty() && text == trimmed(text) && text.find(rangeMark) == std::string::npos &&
        text.find_first_of(",;\"") == std::string::npos) {
        return text;
    }
    std::string quoted = "\"";
    for (const char letter : text) {
        quoted.append(letter == '"' ? 2 : 1, letter);
    }
    return quoted + '"';
}

struct TypedRange {
    std::string_view text;
    std::string_view from;
    std::string_view to;
    std::optional<std::string_view> step;

    static std::optional<TypedRange> in(std::string_view item)
    {
        const std::size_t mark = item.find(rangeMark);
        if (mark == std::string_view::npos) {
            return std::nullopt;
        }
        // A third dot belongs to the mark: "0...5" does not end at a half.
        const std::string_view rest =
            item.substr(std::min(item.size(), item.find_first_not_of('.', mark)));
        const std::size_t word = lowered(rest).find(stepWord);
        TypedRange range{item, trimmed(item.substr(0, mark)), trimmed(rest.substr(0, word))};
        if (word != std::string::npos) {
            range.step = trimmed(rest.substr(word + stepWord.size()));
        }
        return range;
    }

    Result<std::vector<double>> points(double first, double last, double stride) const
    {
        if (stride == 0) {
            return fail(msg("the range %1 has a step of 0", text));
        }
        constexpr double slack = 1e-9; // So that 0..0.3 step 0.1 reaches its end.
        const double count = std::floor((last - first) / stride + slack) + 1;
        if (count < 1) {
            return fail(stride > 0
                            ? msg("the range %1 is empty; did you mean %2..%3?", text, to, from)
                            : msg("the range %1 is empty; its step leads away from its end", text));
        }
        if (count > maxRuns) {
            return fail(msg("the range %1 has %2 values, over the limit of %3 runs", text,
                            fmt::format("{:.15g}", count), maxRuns));
        }
        std::vector<double> all(static_cast<std::size_t>(count));
        for (std::size_t i = 0; i < all.size(); ++i) {
            all[i] = first + static_cast<double>(i) * stride;
        }
        return all;
    }

    Result<Value::List> numbers() const
    {
        const std::array ends{parseNumber(from), parseNumber(to), parseNumber(step.value_or("1"))};
        for (const Result<double>& end : ends) {
            if (!end) {
                return fail(msg("in the range %1, %2", text, end.error().cause));
            }
        }
        return points(*ends[0], *ends[1], *ends[2]).map([](const std::vector<double>& all) {
            Value::List values;
            for (const double number : all) {
                constexpr int places = 9; // 3 × 0.1 is then the 0.3 that a user would type.
                values.emplace_back(parseNumber(decimal(number, places)).value_or(number));
            }
            return values;
        });
    }

    Result<Value::List> times(UtcSeconds first) const
    {
        const Result<UtcSeconds> last = parseUtc(to);
        const Result<Tick> stride =
            step ? parseDuration(*step)
                 : fail(msg("a range of times needs a step, such as \"step 6h\""));
        if (!last || !stride) {
            return fail(last ? stride.error() : last.error());
        }
        const Tick seconds = *stride / ticksPerSecond;
        return points(static_cast<double>(first), static_cast<double>(*last),
                      static_cast<double>(seconds))
            .map([](const std::vector<double>& all) {
                Value::List values;
                for (const double time : all) {
                    values.emplace_back(utcText(std::llround(time)));
                }
                return values;
            });
    }
};

Result<Value> numberFor(const std::string& text, const Parameter& setting)
{
    const Result<double> number = parseNumber(text);
    if (!number) {
        return fail(
            msg("%1; write a list as 1, 2.5, 4 and a range as 1..10", number.error().cause));
    }
    if (*number < setting.min || *number > setting.max) {
        return fail(msg("%1 is outside %2", text, domainText(setting)));
    }
    if (setting.kind == Parameter::Kind::Real) {
        return *number + 0.0;
    }
    return fromValue<std::int64_t>(*number);
}

Result<Value> valueFor(const Value& given, const Parameter& setting)
{
    if (given.isNull() || given.as<Value::List>() != nullptr ||
        given.as<Value::Record>() != nullptr) {
        return fail(detail::wrongType(given, msg("a number, text, true or false")));
    }
    std::string text = exactText(given);
    if (isNumeric(setting)) {
        return numberFor(text, setting);
    }
    if (setting.kind == Parameter::Kind::Flag) {
        const std::vector<std::string> words{"yes", "no", "true", "false", "on", "off", "1", "0"};
        const auto word = std::ranges::find(words, choiceName(text));
        return word != words.end() ? Result<Value>((word - words.begin()) % 2 == 0)
                                   : fail(unknownName(msg("value"), text, {"yes", "no"}));
    }
    if (setting.kind == Parameter::Kind::Choice) {
        const std::vector<std::string> names = choiceNames(setting);
        return std::ranges::count(names, choiceName(text)) > 0
                   ? Result<Value>(choiceName(text))
                   : fail(unknownName(msg("value"), text, names));
    }
    return text;
}

/// The values that one typed item stands for.
Result<Value::List> expandItem(std::string_view item, const Parameter& setting)
{
    if (item.starts_with('"')) {
        if (!item.ends_with('"') || std::ranges::count(item, '"') % 2 != 0) {
            return fail(msg("the quotes in %1 are not closed", fmt::format("{:.80}", item)));
        }
        return Value::List{withoutQuotes(item)};
    }
    const std::optional<TypedRange> range = TypedRange::in(item);
    if (range && isNumeric(setting)) {
        return range->numbers();
    }
    if (range && setting.kind == Parameter::Kind::Text && parseUtc(setting.value.text())) {
        return parseUtc(range->from).and_then([&](UtcSeconds from) { return range->times(from); });
    }
    return Value::List{item};
}

/// One list for each item that was written; those of ranges hold several values.
Result<std::vector<Value::List>> itemsOf(const Value& written, const Parameter& setting)
{
    std::vector<Value::List> items;
    const auto* text = written.as<std::string>();
    if (text == nullptr) {
        const auto* list = written.as<Value::List>();
        for (const Value& value : list != nullptr ? *list : Value::List{written}) {
            items.push_back({value});
        }
        return items;
    }
    const char separator = splitOutsideQuotes(*text, ';').size() > 1 ? ';' : ',';
    std::int64_t count = 0;
    for (const std::string_view item : splitOutsideQuotes(*text, separator)) {
        if (item.empty()) {
            continue;
        }
        Result<Value::List> values = expandItem(item, setting);
        if (!values) {
            return fail(values.error());
        }
        if (count += std::ssize(*values); count > maxRuns) {
            return fail(msg("there are more values than the limit of %1 runs", maxRuns));
        }
        items.push_back(std::move(*values));
    }
    return items;
}

} // namespace

Result<FactorValues> readFactorValues(const Value& written, const Parameter& setting)
{
    const Result<std::vector<Value::List>> items = itemsOf(written, setting);
    if (!items) {
        return fail(items.error());
    }
    if (written.isNull() || items->empty()) {
        return fail(msg("the list of values is empty; it takes %1", domainText(setting)));
    }
    FactorValues values;
    std::set<std::string> seen;
    std::set<std::size_t> samples;
    for (const Value::List& item : *items) {
        samples.insert({values.all.size(), values.all.size() + item.size() - 1});
        for (const Value& given : item) {
            Result<Value> value = valueFor(given, setting);
            if (!value) {
                return fail(value.error());
            }
            if (!seen.insert(exactText(*value)).second) {
                return fail(msg("%1 is given twice", exactText(*value)));
            }
            values.all.push_back(std::move(*value));
        }
    }
    if (isNumeric(setting)) {
        const auto [min, max] = std::ranges::minmax_element(values.all, {}, &Value::number);
        samples = {static_cast<std::size_t>(min - values.all.begin()),
                   static_cast<std::size_t>(max - values.all.begin())};
    }
    values.samples.assign(samples.begin(), samples.end());
    return values;
}

std::string factorValuesText(const Value& written)
{
    const auto* list = written.as<Value::List>();
    if (list == nullptr) {
        return written.isNull() ? "" : exactText(written);
    }
    std::vector<std::string> items;
    items.reserve(list->size());
    for (const Value& value : *list) {
        items.push_back(quotedIfNeeded(exactText(value)));
    }
    return join(items);
}

} // namespace roam
