//! Which shapes an input is drawn in. The likeliest to show a fault come first.

use super::protocol::Shape;
use super::schema::InputSchema;

const OF_LISTS: [Shape; 9] = [
    Shape::Uniform,
    Shape::Highest,
    Shape::Descending,
    Shape::Ascending,
    Shape::Slope,
    Shape::Narrow,
    Shape::Ends,
    Shape::Lowest,
    Shape::Equal,
];
const OF_MAPS: [Shape; 9] = [
    Shape::Uniform,
    Shape::MostlyLowest,
    Shape::MostlyHighest,
    Shape::MostlyMiddle,
    Shape::Lowest,
    Shape::Highest,
    Shape::Ascending,
    Shape::Descending,
    Shape::Slope,
];

pub fn shapes(schema: &InputSchema) -> [Shape; 9] {
    if schema.is_like_a_map { OF_MAPS } else { OF_LISTS }
}
