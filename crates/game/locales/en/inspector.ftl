### The graphics inspector. The names of strategies and passes are those in the code, and are not translated.

inspector-picture = picture
inspector-camera = camera
inspector-cube = cube
inspector-freeze = freeze
inspector-reset = reset

inspector-view = view
inspector-switches = switches
inspector-strategy = strategy
inspector-faults = faults to diagnose

inspector-perspective = perspective
inspector-orthographic = orthographic
inspector-from-outside = from outside
inspector-field-of-view = field of view
inspector-near-plane = near plane
inspector-far-plane = far plane
inspector-view-from-world = view from world
inspector-clip-from-view = clip from view
inspector-clip-from-world = clip from world

inspector-click-a-cube = Click a locked cube to follow it from its cell to its pixels.
inspector-cell = well { $well }, cell { $cell }
inspector-instance = Instance { $index }, read back from byte { $byte } of the buffer:
inspector-no-instance = Only the strategies cubes and exposed keep an instance for it in the driver.
inspector-field = field
inspector-fell = fell
inspector-tile = tile
inspector-hex = hex
inspector-corner = corner, as x y z
inspector-space = space
inspector-space-model = model
inspector-space-world = world
inspector-space-view = view
inspector-space-clip = clip
inspector-space-ndc = NDC
inspector-space-window = window
inspector-spaces-note = World is model plus the cell plus the well's origin. NDC is clip over w. Window is in pixels from the bottom left, with the depth.

inspector-pass = pass
inspector-calls = calls
inspector-triangles = triangles
inspector-bytes-up = bytes up
inspector-frame = frame: median { $median } ms, p95 { $p95 }
inspector-lock = lock
inspector-upload = upload

## Views, switches and faults. In English each is spelt as its flag's value.

graphics-name-shaded = shaded
graphics-name-normals = normals
graphics-name-depth = depth
graphics-name-overdraw = overdraw
graphics-name-wireframe = wireframe
graphics-name-instances = instances
graphics-name-uv = uv
graphics-name-shadow-map = shadow-map
graphics-name-depth-test = depth-test
graphics-name-culling = culling
graphics-name-ambient = ambient
graphics-name-diffuse = diffuse
graphics-name-specular = specular
graphics-name-texture = texture
graphics-name-mipmaps = mipmaps
graphics-name-gamma = gamma
graphics-name-shadows = shadows
graphics-name-msaa = msaa
graphics-name-hdr = hdr
graphics-name-bloom = bloom
graphics-name-ambient-occlusion = ambient-occlusion
graphics-name-reflections = reflections
graphics-name-wrong-divisor = wrong-divisor
graphics-name-reversed-winding = reversed-winding
graphics-name-no-depth-buffer = no-depth-buffer
graphics-name-z-fighting = z-fighting
graphics-name-doubled-gamma = doubled-gamma
graphics-name-unsorted-glass = unsorted-glass
graphics-name-shadow-acne = shadow-acne
