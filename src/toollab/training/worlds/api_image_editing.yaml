tools:
  image.resize:
    doc: Scale an image. Give one side only to keep its proportions.
    changes: true
    params:
      path: str
      width?: int | In pixels
      height?: int | In pixels
      resample: nearest/bilinear/lanczos = bilinear
    returns: "{'saved': path}"
  image.crop:
    doc: Cut an image down to a rectangle.
    changes: true
    params:
      path: str
      box: {type: object, description: In pixels from the top left corner, properties: {x: {type: integer}, y: {type: integer}, w: {type: integer}, h: {type: integer}}, required: [x, y, w, h]}
    returns: "{'saved': path}"
  image.rotate:
    doc: Turn an image.
    changes: true
    params:
      path: str
      degrees: float | Positive is anticlockwise, negative is clockwise
      fill?: {type: array, items: {type: integer}, description: Background as red green and blue from 0 to 255}
    returns: "{'saved': path}"
  export_image:
    doc: Save a copy in another format.
    changes: true
    params:
      path: str
      format: JPEG/PNG/WEBP/TIFF
      quality?: float | From 0 to 1
      strip_metadata: bool = false
    returns: "{'format': format}"
scripts:
  - |
    kind: single
    let h: rand(2, 12) * 64
    user: Enlarge sprites/hero.png to {{h}} pixels tall with nearest-neighbour sampling.
    think: I need to enlarge the image, and I have the file and height.
    call: image_resize(path='sprites/hero.png', height=h, resample='nearest')
  - |
    kind: single
    user: Crop IMG_2041.jpg to a 600 pixel square starting 40 px from the top and 150 px from the left.
    think: I need to crop the photo, and I have the file and rectangle.
    call: image_crop(path='IMG_2041.jpg', box={'x': 150, 'y': 40, 'w': 600, 'h': 600})
  - |
    kind: single
    user: Straighten "scan 07.tif" by 2.5° clockwise and make the corners white.
    think: I need to straighten the scan, and I have the file and angle.
    call: image_rotate(path='scan 07.tif', degrees=-2.5, fill=[255, 255, 255])
  - |
    kind: single
    let q: rand(60, 95)
    user: Save garden.heic as a jpg at {{q}}% quality without the GPS and camera tags.
    think: I need to save a clean copy, and I have the file and format.
    call: export_image(path='garden.heic', format='JPEG', quality=round(q / 100, 2), strip_metadata=true)
  - |
    kind: parallel
    user: I need logo.psd and banner.psd each as png and as webp.
    think: I need to save both files in both formats, and I have the files and formats.
    call: export_image(path='logo.psd', format='PNG')
    call: export_image(path='logo.psd', format='WEBP')
    call: export_image(path='banner.psd', format='PNG')
    call: export_image(path='banner.psd', format='WEBP')
  - |
    kind: parallel
    user: Make a.jpg, b.jpg and c.jpg in the folder shop/ 800 wide.
    think: I need to scale all three images, and I have the files and width.
    call: image_resize(path='shop/a.jpg', width=800)
    call: image_resize(path='shop/b.jpg', width=800)
    call: image_resize(path='shop/c.jpg', width=800)
  - |
    kind: parallel
    user: Give p1.png a quarter turn to the left and p2.png a quarter turn to the right.
    think: I need to turn both images, and I have the files and angles.
    call: image_rotate(path='p1.png', degrees=90)
    call: image_rotate(path='p2.png', degrees=-90)
  - |
    kind: parallel
    user: Keep only the top-left 1024x768 of screen.png, and scale avatar.png to 96 by 96.
    think: I need to crop one image and scale the other, and I have the files, rectangle and size.
    call: image_crop(path='screen.png', box={'x': 0, 'y': 0, 'w': 1024, 'h': 768})
    call: image_resize(path='avatar.png', width=96, height=96)
  - |
    kind: parallel
    user: receipt.jpg is upside down, fix that. And the printer wants poster.png as a tif.
    think: I need to turn one image and convert the other, and I have the files, angle and format.
    call: image_rotate(path='receipt.jpg', degrees=180)
    call: export_image(path='poster.png', format='TIFF')
  - |
    kind: ask
    offer: image_resize
    user: Shrink my photo to 500 px wide.
    think: I need to shrink the photo, and I have the width but no file, so I must ask.
    say: What is the photo's file path?
  - |
    kind: no_fit
    offer: image_crop
    user: Remove the background behind the person in portrait.jpg.
    think: I need to remove the background, but no tool fits.
    say: I can't remove backgrounds, only crop to a rectangle.
  - |
    kind: no_fit
    offer: image_rotate
    user: The writing in selfie.jpg is back to front. Mirror it.
    think: I need to mirror the image, but no tool fits.
    say: I can't mirror images, and rotating would not fix the writing.
  - |
    kind: no_tool
    offer: export_image
    user: Does JPEG support transparency?
    think: I need to say whether JPEG supports transparency, which takes no tool.
    say: No, it doesn't; PNG and WebP do.
