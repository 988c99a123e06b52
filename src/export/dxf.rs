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

/// The kinds of table that a DXF can have.
const TABLES: u64 = 9;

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
    let first_handle = drawing.header.next_available_handle.0;
    drawing.header.next_available_handle.0 += TABLES;
    let mut bytes = Vec::new();
    drawing.save(&mut bytes).map_err(|error| super::failed("DXF", error))?;
    Ok(with_table_handles(&String::from_utf8_lossy(&bytes), first_handle).into_bytes())
}

/// This version needs a handle at the head of each table, and the dxf crate writes none.
fn with_table_handles(dxf: &str, first: u64) -> String {
    const TABLE: &str = "\r\nTABLE\r\n  2\r\n";
    let mut tables = dxf.split(TABLE);
    let mut mended = tables.next().unwrap_or_default().to_owned();
    for (handle, table) in (first..).zip(tables) {
        mended += TABLE;
        mended += &table.replacen("\r\n", &format!("\r\n  5\r\n{handle:X}\r\n"), 1);
    }
    mended
}
