#pragma once

/// \file
/// The kinds of setting that the race's forms are made of.

#include "core/base/text.h"
#include "core/modules/sail/race/design.h"
#include "core/sim/form.h"

namespace roam::sail {

/// Makes settings for the members of a struct. Changing a setting gives the edit that puts a
/// changed copy of the struct in the design.
template <class T>
class Editor {
public:
    Editor(T item, std::function<Command(T)> put) : m_item(std::move(item)), m_put(std::move(put))
    {
    }

    /// Returns a function that takes the member's new value and gives the edit.
    template <class Member>
    auto setter(Member T::* member) const
    {
        return [item = m_item, put = m_put, member](const auto& value) {
            T changed = item;
            changed.*member = value;
            return put(std::move(changed));
        };
    }

    Setting integer(std::string id, Message label, int T::* member, int min, int max) const
    {
        return Setting::integer(std::move(id), std::move(label), m_item.*member, min, max,
                                setter(member));
    }

    Setting real(std::string id, Message label, double T::* member, double min, double max) const
    {
        return Setting::real(std::move(id), std::move(label), m_item.*member, min, max, 1,
                             setter(member));
    }

    Setting flag(std::string id, Message label, bool T::* member) const
    {
        return Setting::flag(std::move(id), std::move(label), m_item.*member, setter(member));
    }

    Setting name() const
    {
        return Setting::text("name", msg("Name"), m_item.name, setter(&T::name));
    }

    template <class Enum>
    Setting choice(std::string id, Message label, Enum T::* member) const
    {
        return choiceOf(std::move(id), std::move(label), m_item.*member, setter(member));
    }

    template <class Enum>
    static Setting choiceOf(std::string id, Message label, Enum chosen, const auto& change)
    {
        std::vector<Choice> choices;
        for (const std::string_view name : namesOf(chosen)) {
            choices.push_back({std::string(name), labelFor(name)});
        }
        return Setting::choice(std::move(id), std::move(label), choices,
                               static_cast<std::size_t>(chosen),
                               [change](std::size_t i) { return change(static_cast<Enum>(i)); });
    }

private:
    T m_item;
    std::function<Command(T)> m_put;
};

/// Shown from 0 to 360 degrees, though a document may give it as negative.
Setting bearingSetting(std::string id, Message label, double bearingDeg,
                       std::function<Command(double)> change);

/// "lat,lon" or "x,y".
Message placeUnit(const Scene& scene);
Setting placeSetting(const Scene& scene, std::string id, Message label, const Place& place,
                     const std::function<Command(Place)>& change);

/// A choice of the built-in polars, and a file to take in their place. With `mayInherit`, an empty
/// path stands for the race's polar.
std::vector<Setting> polarSettings(const Scene& scene, const std::string& file, bool mayInherit,
                                   const std::function<Command(std::string)>& change);

} // namespace roam::sail
