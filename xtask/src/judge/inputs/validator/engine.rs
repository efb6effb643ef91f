//! Runs a validator that has been built against our header.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use super::protocol::{Drawing, EngineRequest, Shape, Transcript, Tuning};
use super::schema::{InputSchema, Plan, Role};
use crate::judge::languages::{File, Program};
use crate::judge::text::{MAX_BYTES_IN_MEMORY, Text, Tidy};
use crate::process::{End, Limits, Runner};

/// A validator that goes on after a refusal may never end, so its time follows the input's size.
const LEAST_TIME: Duration = Duration::from_millis(200);
const TIME_PER_MEGABYTE: Duration = Duration::from_millis(100);
/// The list of their lines must fit into what is kept of standard error.
const MOST_REFUSALS: usize = 100_000;
const MOST_ATTEMPTS: usize = 12;
const MOST_RESTARTS: u64 = 5;
/// How many attempts may fail to lower the number of refusals. For a long input, none may.
const MOST_SETBACKS: usize = 2;
/// The values of a longer input are not listed.
pub const MOST_EDITED_BYTES: usize = MAX_BYTES_IN_MEMORY / 2;

macro_rules! files {
    ($($name:literal),*) => { vec![$(File::new($name, include_str!(concat!("cpp/", $name)))),*] };
}

/// Our header, and the engine behind it.
pub fn library() -> Vec<File> {
    files![
        "testlib.h",
        "engine.h",
        "engine.cpp",
        "drawer.h",
        "pattern.h",
        "plan.h",
        "random.h",
        "reader.h",
        "reuse.h",
        "transcript.h",
        "site.h"
    ]
}

pub struct Engine(pub Arc<Program>);

/// The input that the validator has seen in one run.
pub struct Fitted {
    pub input: Text,
    pub transcript: Transcript,
    /// Whether the run had to stop at its first refusal, as it did not end otherwise.
    pub has_hung: bool,
}

pub enum NotDrawn {
    TooLong,
    NearlyFits,
    Refused,
}

/// What earlier attempts at one input have shown.
#[derive(Default)]
struct Lessons {
    /// How often each line was refused.
    refused: BTreeMap<u64, u32>,
    /// The number of values at each site that has rare ones to place.
    cells: BTreeMap<String, u64>,
}

impl Lessons {
    /// Tells whether they were not known before.
    fn note_cells(&mut self, schema: &InputSchema, transcript: &Transcript) -> bool {
        let has_rare = |key: &str| !schema.setting(key).rare.is_empty();
        let with_rare = transcript.sites.iter().filter(|site| has_rare(&site.key));
        let cells = BTreeMap::from_iter(with_rare.map(|site| (site.key.clone(), site.cells)));
        let are_new = cells != self.cells;
        self.cells = cells;
        are_new
    }
}

impl Engine {
    /// Reads `text`, and changes as little as makes it fit the calls. It may still be refused.
    pub fn fit(
        &self,
        schema: &InputSchema,
        text: &str,
        runner: &mut Runner,
    ) -> Result<Option<Fitted>> {
        let most_bytes = 2 * text.len() + MAX_BYTES_IN_MEMORY;
        let mut request = EngineRequest::default();
        request.limits(most_bytes, 0);
        for (key, setting) in &schema.settings {
            request.site(key, setting, &Tuning::default());
        }
        if text.len() <= MOST_EDITED_BYTES {
            request.list_values();
        }
        request.fit(text);
        Ok(self.run(request, most_bytes, runner)?.ok())
    }

    pub fn draw(
        &self,
        schema: &InputSchema,
        plan: &Plan,
        most_bytes: usize,
        runner: &mut Runner,
    ) -> Result<Option<Fitted>> {
        Ok(self.try_to_draw(schema, plan, most_bytes, runner)?.ok())
    }

    /// Draws a legal input. A rule may be broken far from the line that is blamed, as by a start that
    /// is on a wall. So a short input that nearly fits is drawn afresh a few times, every other time
    /// with its free numbers anywhere.
    pub fn try_to_draw(
        &self,
        schema: &InputSchema,
        plan: &Plan,
        most_bytes: usize,
        runner: &mut Runner,
    ) -> Result<Result<Fitted, NotDrawn>> {
        let mut drawn = self.resample(schema, plan, most_bytes, runner)?;
        let mut freer = plan.clone();
        let numbers = schema.parameters.iter().filter(|it| it.role == Role::Number);
        for site in numbers.filter_map(|it| it.site.clone()) {
            freer.sites.entry(site).or_default().shape.get_or_insert(Shape::Uniform);
        }
        for (restart, model) in (1..=MOST_RESTARTS).zip([&freer, plan].into_iter().cycle()) {
            if !matches!(drawn, Err(NotDrawn::NearlyFits)) {
                break;
            }
            let plan = Plan { seed: plan.seed ^ (restart << 32), ..model.clone() };
            drawn = self.resample(schema, &plan, most_bytes, runner)?;
        }
        Ok(drawn)
    }

    /// Each line that is refused is drawn again, and the others stay as they are (Moser and Tardos).
    fn resample(
        &self,
        schema: &InputSchema,
        plan: &Plan,
        most_bytes: usize,
        runner: &mut Runner,
    ) -> Result<Result<Fitted, NotDrawn>> {
        let mut lessons = Lessons::default();
        let mut fewest_refusals = usize::MAX;
        let mut setbacks = 0;
        for _ in 0..MOST_ATTEMPTS {
            let mut request = request(schema, plan, None, &lessons);
            request.limits(most_bytes, most_refusals(schema));
            let Ok(fitted) = self.run(request, most_bytes, runner)? else { break };
            let transcript = &fitted.transcript;
            if transcript.is_finished && lessons.note_cells(schema, transcript) {
                continue;
            }
            if transcript.is_legal() {
                return Ok(Ok(fitted));
            }
            if transcript.is_too_long {
                return Ok(Err(NotDrawn::TooLong));
            }
            if transcript.refusals > MOST_REFUSALS {
                break;
            }
            setbacks += usize::from(transcript.refusals >= fewest_refusals);
            fewest_refusals = fewest_refusals.min(transcript.refusals);
            let is_short = fitted.input.as_str().is_some();
            if setbacks > if is_short { MOST_SETBACKS } else { 0 } {
                let nearly_fits = is_short && fewest_refusals == 1;
                return Ok(Err(if nearly_fits { NotDrawn::NearlyFits } else { NotDrawn::Refused }));
            }
            for &line in BTreeSet::from_iter(&transcript.refused_lines) {
                *lessons.refused.entry(line).or_default() += 1;
            }
        }
        Ok(Err(NotDrawn::Refused))
    }

    /// Whether the first attempt at a plan breaks a rule within so many bytes.
    pub fn is_refused(
        &self,
        schema: &InputSchema,
        plan: &Plan,
        most_bytes: usize,
        runner: &mut Runner,
    ) -> Result<bool> {
        let mut request = request(schema, plan, None, &Lessons::default());
        request.limits(most_bytes, 0);
        let fitted = self.run(request, most_bytes, runner)?;
        Ok(fitted.is_ok_and(|fitted| fitted.transcript.refusals > 0))
    }

    /// Draws once, to see what is refused. With a `usual_parameter`, every other number is that too.
    pub fn probe(
        &self,
        schema: &InputSchema,
        plan: &Plan,
        usual_parameter: Option<i64>,
        runner: &mut Runner,
    ) -> Result<Option<Fitted>> {
        const MOST_BYTES: usize = 256 << 10;
        let mut lessons = Lessons::default();
        let mut attempt = |lessons: &Lessons, most_refusals| {
            let mut request = request(schema, plan, usual_parameter, lessons);
            request.limits(MOST_BYTES, most_refusals);
            self.run(request, MOST_BYTES, runner)
        };
        // A validator that goes on after a refusal may crash or hang, and then leaves no transcript.
        let fitted = match attempt(&lessons, most_refusals(schema))? {
            Ok(fitted) => fitted,
            Err(end) => {
                let has_hung = end == End::OutOfTime;
                return Ok(attempt(&lessons, 0)?.ok().map(|fitted| Fitted { has_hung, ..fitted }));
            }
        };
        if lessons.note_cells(schema, &fitted.transcript) {
            return Ok(attempt(&lessons, most_refusals(schema))?.ok());
        }
        Ok(Some(fitted))
    }

    fn run(
        &self,
        request: EngineRequest,
        most_bytes: usize,
        runner: &mut Runner,
    ) -> Result<Result<Fitted, End>> {
        let time = LEAST_TIME + TIME_PER_MEGABYTE * (most_bytes >> 20) as u32;
        let limits = Limits { time, ..self.0.builder.limits };
        let request = Text::from(request.into_text());
        let outcome = request.feed_to(&self.0.command, limits, Tidy::LineEnds, runner)?;
        let last_line = outcome.stderr.lines().last().unwrap_or_default();
        match serde_json::from_str(last_line) {
            Ok(transcript) if outcome.succeeded() => {
                Ok(Ok(Fitted { input: outcome.stdout, transcript, has_hung: false }))
            }
            _ => Ok(Err(outcome.end)),
        }
    }
}

fn most_refusals(schema: &InputSchema) -> usize {
    if schema.stops_at_a_refusal { 0 } else { MOST_REFUSALS }
}

fn request(
    schema: &InputSchema,
    plan: &Plan,
    usual_parameter: Option<i64>,
    lessons: &Lessons,
) -> EngineRequest {
    let mut rounds = 1;
    let mut tunings = BTreeMap::from_iter(
        schema.settings.keys().chain(plan.sites.keys()).map(|key| (key, Tuning::default())),
    );
    for (parameter, &wanted) in schema.parameters.iter().zip(&plan.parameters) {
        let wanted = wanted.map(|value| value.min(parameter.most.unwrap_or(i64::MAX)));
        match &parameter.site {
            Some(key) => {
                let is_size = parameter.role != Role::Number;
                tunings.insert(key, Tuning { parameter: wanted, is_size, ..Tuning::default() });
            }
            None => rounds = wanted.unwrap_or(1).max(1),
        }
    }

    let mut request = EngineRequest::default();
    let Plan { seed, shape, is_varied, .. } = *plan;
    request.draw(Drawing { seed, shape, is_varied, usual_parameter, rounds });
    if let Some(ending) = &schema.ending {
        request.ending(&ending.site, &ending.line);
    }
    for (key, tuning) in tunings {
        let cells = lessons.cells.get(key).copied().unwrap_or(0);
        let choice = plan.sites.get(key).copied().unwrap_or_default();
        let mut setting = schema.setting(key);
        setting.rule = choice.rule.unwrap_or(setting.rule);
        request.site(
            key,
            &setting,
            &Tuning { cells, shape: choice.shape, reuse: choice.reuse, ..tuning },
        );
    }
    for (&line, &times) in &lessons.refused {
        request.refused(line, times);
    }
    request
}
