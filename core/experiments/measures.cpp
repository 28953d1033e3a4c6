#include "core/experiments/measures.h"

#include "core/base/split.h"
#include "core/base/text.h"
#include "core/engine/entities.h"
#include "core/engine/modules.h"
#include "core/experiments/dotted_names.h"

#include <fmt/core.h>

#include <iterator>

namespace roam {
namespace {

using Statistic = Measure::Statistic;

std::string_view statisticName(Statistic statistic)
{
    constexpr std::array<std::string_view, 6> names{translatable("mean"),  translatable("min"),
                                                    translatable("max"),   translatable("last"),
                                                    translatable("count"), "first_s"};
    return names.at(static_cast<std::size_t>(statistic));
}

Message withUnit(const Message& label, const Message& unit)
{
    return unit.empty() ? label : msg("%1 (%2)", label, unit);
}

/// The scalars in `value`, by their paths. The items of a list are numbered from 1.
void flatten(const Value& value, const std::string& path, Value::Record& into)
{
    const std::string prefix = path.empty() ? "" : path + '.';
    if (const auto* members = value.as<Value::Record>()) {
        for (const auto& [name, member] : *members) {
            flatten(member, prefix + name, into);
        }
    } else if (const auto* items = value.as<Value::List>()) {
        for (std::size_t i = 0; i < items->size(); ++i) {
            flatten((*items)[i], prefix + std::to_string(i + 1), into);
        }
    } else {
        into.push_back({path, value});
    }
}

Value::Record figuresOf(const Value& record)
{
    Value::Record figures;
    flatten(record, "", figures);
    return figures;
}

Message labelOfPath(std::string_view path)
{
    std::vector<Message> words;
    std::ranges::transform(splitAt(path, "."), std::back_inserter(words), nounFor);
    return join(words).capitalized();
}

void addSummary(const Module& module, const System& system, std::vector<Measure>& into)
{
    const Value summary = system.summary();
    for (const auto& [path, value] : figuresOf(summary)) {
        const bool isInList = summary[path.substr(0, path.find('.'))].as<Value::List>() != nullptr;
        into.push_back({fmt::format("{}.{}", module.name(), path),
                        msg("%1, at the end", labelOfPath(path)), Measure::OfSummary{&module, path},
                        value.number() && !isInList});
    }
}

void addMetric(std::string_view module, const Metric& metric, std::vector<Measure>& into)
{
    for (const Statistic which :
         {Statistic::Mean, Statistic::Min, Statistic::Max, Statistic::Last}) {
        into.push_back(
            {fmt::format("{}.{}.{}", module, metric.name, statisticName(which)),
             withUnit(join(std::array{metric.label, lookUp(statisticName(which))}), metric.unit),
             Measure::OfMetric{&metric, which}});
    }
}

/// `module` is null for the map's own events.
void addEvent(const Module* module, const EventKind& kind, std::vector<Measure>& into)
{
    const auto add = [&](Statistic which, const Message& words, const Message& unit) {
        into.push_back({fmt::format("{}.{}.{}", module != nullptr ? module->name() : "map",
                                    kind.name, statisticName(which)),
                        withUnit(join(std::array{labelFor(kind.name), words}), unit),
                        Measure::OfEvent{kind.name, which, module, &kind}});
    };
    add(Statistic::Count, msg("count"), msg("events"));
    add(Statistic::FirstS, msg("time of the first"), msg("s"));
    if (!kind.value.empty()) {
        for (const Statistic which : {Statistic::Mean, Statistic::Min, Statistic::Max}) {
            add(which, lookUp(statisticName(which)), kind.value);
        }
    }
}

bool isFromAnotherModule(const Event& event, const Measure::OfEvent& wanted)
{
    if (event.kind == wanted.kind || event.kind->isRecorded != wanted.kind->isRecorded) {
        return event.kind != wanted.kind;
    }
    const std::string_view owner = event.entity ? event.entity.kind->module : "";
    return !owner.empty() && (wanted.module == nullptr || owner != wanted.module->name());
}

/// Entities with the longest keys, such as walkers and chunks, come and go during a run. All others
/// are part of the design, and so exist from the start.
Status checkExists(EntityId entity, const Simulation& start)
{
    const bool mayComeLater = entity.kind->keyLength == std::ssize(entity.key);
    return mayComeLater || !fieldsOf(start, entity, 0).empty()
               ? Status()
               : fail(msg("this map has no %1", entity.text()));
}

Result<Clause> clauseFor(const std::string& text, const Simulation& start)
{
    return parseCondition(text, start.scene())
        .map_error([](const Error& error) { return Error{error.cause}; })
        .and_then([&](const Condition& condition) -> Result<Clause> {
            const std::vector<Clause> clauses = condition.clauses();
            if (clauses.size() > 1) {
                return fail(msg(R"(a measure takes no "and" or "or")"));
            }
            const EntityPattern& pattern = clauses.front().entity;
            return (pattern.namesOne() ? checkExists(pattern.id, start) : Status()).map([&] {
                return clauses.front();
            });
        });
}

Result<Measure> fieldMeasure(const std::string& name, const Simulation& start)
{
    const Result<Clause> clause = clauseFor(name + " changes", start);
    if (!clause) {
        return fail(msg("%1: %2", fmt::format("{:.80}", name), clause.error().cause));
    }
    const auto* changes = std::get_if<Clause::Changes>(&clause->test);
    if (changes == nullptr || !clause->entity.namesOne()) {
        return fail(msg("\"%1\" does not name a field of one entity", fmt::format("{:.80}", name)));
    }
    const EntityId entity = clause->entity.id;
    const std::vector<Field> fields = fieldsOf(start, entity, 0);
    const auto field = std::ranges::find(fields, changes->field, &Field::name);
    return Measure{entity.text() + '.' + changes->field,
                   withUnit(msg("%1 of %2", labelFor(changes->field), entity.text()),
                            field != fields.end() ? lookUp(field->unit) : Message()),
                   Measure::OfField{entity, changes->field}};
}

Result<Measure> narrowed(Measure measure, const std::string& entity, const Simulation& start)
{
    auto* events = std::get_if<Measure::OfEvent>(&measure.source);
    if (events == nullptr) {
        return fail(msg("%1 is not of an event, so it takes no \"of\"", measure.name));
    }
    return clauseFor(fmt::format("{} of {}", events->event, entity), start)
        .map([&](const Clause& clause) {
            events->entity = clause.entity;
            measure.name = DottedName{measure.name, entity}.text();
            measure.label = msg("%1: %2", entity, measure.label);
            return measure;
        });
}

} // namespace

std::vector<Measure> measuresOf(const Simulation& start)
{
    std::vector<Measure> measures;
    for (const auto& [module, system] : start.runningModules()) {
        addSummary(*module, *system, measures);
        for (const std::string& path : module->reportNames(start.scene())) {
            measures.push_back({fmt::format("{}.{}", module->name(), path), labelOfPath(path),
                                Measure::OfReport{module, path}});
        }
        const Vocabulary words = module->vocabulary(start.scene());
        for (const Metric* metric : words.metrics) {
            addMetric(module->name(), *metric, measures);
        }
        for (const std::string& name : eventNames(words)) {
            addEvent(module, **std::ranges::find(words.events, name, &EventKind::name), measures);
        }
    }
    addEvent(nullptr, inputSkipped, measures);
    return measures;
}

Result<Measure> findMeasure(std::string_view name, const std::vector<Measure>& known,
                            const Simulation& start)
{
    const DottedName wanted = DottedName::parse(name);
    if (wanted.path.find(':') != std::string::npos || wanted.path.starts_with("player.")) {
        return fieldMeasure(wanted.text(), start);
    }
    return findNamed(msg("measure"), wanted.path, known).and_then([&](const Measure& measure) {
        return wanted.entity.empty() ? Result<Measure>(measure)
                                     : narrowed(measure, wanted.entity, start);
    });
}

bool Tally::needsReports() const
{
    return std::holds_alternative<Measure::OfMetric>(m_measure->source) ||
           std::holds_alternative<Measure::OfEvent>(m_measure->source);
}

void Tally::add(const Recorder& reports)
{
    if (const auto* samples = std::get_if<Measure::OfMetric>(&m_measure->source)) {
        for (const Sample& sample : reports.samples) {
            if (sample.metric == samples->metric) {
                holdUntil(sample.tick);
                m_held = sample;
            }
        }
    } else if (const auto* events = std::get_if<Measure::OfEvent>(&m_measure->source)) {
        for (const Event& event : reports.events) {
            if (event.tick >= m_from && event.kind->name == events->event &&
                events->entity.matches(event.entity) && !isFromAnotherModule(event, *events)) {
                m_firstEvent = m_firstEvent.value_or(event.tick);
                count(event.value, 1);
            }
        }
    }
}

Value Tally::result(const Simulation& end, std::map<const Module*, Value>& reports) const
{
    if (const auto* summary = std::get_if<Measure::OfSummary>(&m_measure->source)) {
        return Value(figuresOf(end.system(summary->module->name())->summary()))[summary->path];
    }
    if (const auto* figure = std::get_if<Measure::OfReport>(&m_measure->source)) {
        Value& report = reports[figure->module];
        if (report.isNull()) {
            report = figuresOf(figure->module->report(end.scene()));
        }
        return report[figure->path];
    }
    if (const auto* field = std::get_if<Measure::OfField>(&m_measure->source)) {
        const Value value = fieldAt(fieldsOf(end, field->entity, end.tick()), field->path);
        const bool isScalar =
            value.as<Value::List>() == nullptr && value.as<Value::Record>() == nullptr;
        return isScalar ? value : value.text();
    }
    if (const auto* events = std::get_if<Measure::OfEvent>(&m_measure->source)) {
        return statistic(events->statistic);
    }
    Tally whole = *this;
    whole.holdUntil(end.tick() + 1); // The last tick counts too.
    return whole.statistic(std::get<Measure::OfMetric>(m_measure->source).statistic);
}

void Tally::count(double value, double weight)
{
    m_weight += weight;
    m_sum += value * weight;
    m_min = std::min(m_min, value);
    m_max = std::max(m_max, value);
}

void Tally::holdUntil(Tick tick)
{
    if (const Tick held = m_held ? tick - std::max(m_held->tick, m_from) : 0; held > 0) {
        count(m_held->value, static_cast<double>(held));
    }
}

Value Tally::statistic(Statistic which) const
{
    if (m_weight == 0 && which != Statistic::Count) {
        return {};
    }
    switch (which) {
    // Rounding could otherwise put the mean of equal values just outside them.
    case Statistic::Mean: return std::clamp(m_sum / m_weight, m_min, m_max);
    case Statistic::Min: return m_min;
    case Statistic::Max: return m_max;
    case Statistic::Last: return m_held->value;
    case Statistic::FirstS: return static_cast<double>(*m_firstEvent) / ticksPerSecond;
    case Statistic::Count: break;
    }
    return static_cast<std::int64_t>(m_weight);
}

} // namespace roam
