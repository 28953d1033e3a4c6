#include "core/sim/form.h"

#include "core/base/text.h"

namespace roam {
namespace {

/// A setting whose `change` is given a T, once the value has been read as one.
template <class T>
Setting typedSetting(std::string id, Message label, Setting::Kind kind, const T& value,
                     std::function<Result<Command>(T)> change)
{
    return {{std::move(id), std::move(label), kind, value},
            [change = std::move(change)](const Value& given) {
                return fromValue<T>(given).and_then(change);
            }};
}

} // namespace

Setting Setting::integer(std::string id, Message label, int value, int min, int max,
                         std::function<Command(int)> change)
{
    Setting setting =
        typedSetting<int>(std::move(id), std::move(label), Kind::Integer, value, std::move(change));
    setting.min = min;
    setting.max = max;
    return setting;
}

Setting Setting::real(std::string id, Message label, double value, double min, double max,
                      int decimals, std::function<Command(double)> change)
{
    Setting setting =
        typedSetting<double>(std::move(id), std::move(label), Kind::Real, value, std::move(change));
    setting.min = min;
    setting.max = max;
    setting.decimals = decimals;
    return setting;
}

Setting Setting::flag(std::string id, Message label, bool value,
                      std::function<Command(bool)> change)
{
    return typedSetting<bool>(std::move(id), std::move(label), Kind::Flag, value,
                              std::move(change));
}

Setting Setting::choice(std::string id, Message label, std::vector<Choice> choices,
                        std::size_t chosen, std::function<Command(std::size_t)> change)
{
    std::vector<std::string> ids;
    std::ranges::transform(choices, std::back_inserter(ids), &Choice::id);
    const auto choose = [ids,
                         change = std::move(change)](const std::string& name) -> Result<Command> {
        const auto found = std::ranges::find(ids, name);
        if (found == ids.end()) {
            return fail(unknownName(msg("choice"), name, ids));
        }
        return change(static_cast<std::size_t>(found - ids.begin()));
    };
    Setting setting = typedSetting<std::string>(std::move(id), std::move(label), Kind::Choice,
                                                ids.at(chosen), choose);
    setting.choices = std::move(choices);
    return setting;
}

Setting Setting::multiChoice(std::string id, Message label, std::vector<Choice> choices,
                             const std::vector<std::string>& chosen,
                             std::function<Command(std::vector<std::string>)> change)
{
    Setting setting{{std::move(id), std::move(label), Kind::MultiChoice, toValue(chosen)},
                    [change = std::move(change)](const Value& given) {
                        const Value list = given.as<std::string>() ? Value::List{given} : given;
                        return fromValue<std::vector<std::string>>(list).map(change);
                    }};
    setting.choices = std::move(choices);
    return setting;
}

Setting Setting::text(std::string id, Message label, const std::string& value,
                      std::function<Result<Command>(const std::string&)> change)
{
    return typedSetting<std::string>(std::move(id), std::move(label), Kind::Text, value,
                                     std::move(change));
}

Setting Setting::file(std::string id, Message label, const std::string& path, Message filter,
                      std::function<Result<Command>(const std::string&)> change)
{
    Setting setting = text(std::move(id), std::move(label), path, std::move(change));
    setting.kind = Kind::File;
    setting.fileFilter = std::move(filter);
    return setting;
}

Setting Setting::ofKind(Kind other) &&
{
    kind = other;
    return std::move(*this);
}

Setting Setting::withUnit(Message name) &&
{
    unit = std::move(name);
    return std::move(*this);
}

Setting Setting::withTip(Message sentence) &&
{
    tip = std::move(sentence);
    return std::move(*this);
}

Setting Setting::live() &&
{
    alwaysLive = true;
    return std::move(*this);
}

} // namespace roam
