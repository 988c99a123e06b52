//! DXF of the cut and fold lines, in millimetres with y up.

use dxf::entities::{Entity, EntityType, LwPolyline};
use dxf::enums::{AcadVersion, DrawingUnits, Units};
use dxf::tables::Layer;
use dxf::{Color, LwPolylineVertex};

use super::Export;
use crate::diag::Problem;
use crate::geom::{PathEl, Point, TOLERANCE, contours};
use crate::scene::Page;

/// AutoCAD's black, red and blue, by kind of line.
const COLOURS: [u8; 3] = [7, 1, 5];

pub(super) fn write(page: &Page, export: &Export) -> Result<Vec<u8>, Problem> {
    let mut drawing = dxf::Drawing::new();
    let header = &mut drawing.header;
    // The oldest version that can state its units.
    header.version = AcadVersion::R2000;
    header.default_drawing_units = Units::Millimeters;
    header.drawing_units = DrawingUnits::Metric;
    // These default to the clock and to random ids, and the same request must give the same bytes.
    (header.creation_date, header.update_date) = Default::default();
    (header.creation_date_universal, header.update_date_universal) = Default::default();
    (header.fingerprint_guid, header.version_guid) = Default::default();

    let vertex = |at: Point| LwPolylineVertex { x: at.x, y: page.size.height - at.y, ..LwPolylineVertex::default() };
    for line in export.lines() {
        let name = line.name().to_uppercase();
        drawing.add_layer(Layer {
            name: name.clone(),
            color: Color::from_index(COLOURS[line as usize]),
            ..Layer::default()
        });
        for contour in page.drawing.lines(line).iter().flat_map(contours) {
            let mut polyline = LwPolyline::default();
            kurbo::flatten(contour.iter().copied(), TOLERANCE, |element| {
                polyline.vertices.extend(element.end_point().map(vertex))
            });
            polyline.set_is_closed(contour.last() == Some(&PathEl::ClosePath));
            let mut entity = Entity::new(EntityType::LwPolyline(polyline));
            entity.common.layer.clone_from(&name);
            drawing.add_entity(entity);
        }
    }
    let mut bytes = Vec::new();
    drawing.save(&mut bytes).map_err(|error| super::failed("DXF", error))?;
    Ok(bytes)
}
