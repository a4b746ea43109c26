tools:
  media.transcode:
    doc: Submits an asynchronous job that re-encodes one uploaded asset into one rendition. Submit one job for each rendition that is wanted.
    changes: true
    params:
      asset_id: str
      codec: h264/hevc/vp9/av1 = h264
      resolution?: str | WIDTHxHEIGHT in pixels, e.g. 854x480
      bitrate_kbps?: int | Video bitrate in kilobits per second
      keep_audio: bool = true
    returns: "{'job': 'tx' ~ rand(1000, 9999)}"
  media.cut_clip:
    doc: Cuts a section out of an asset and stores it as a new asset. The original stays untouched.
    changes: true
    params:
      asset_id: str
      start_ms: int | Offset from the beginning, in milliseconds
      end_ms: int | Offset from the beginning, in milliseconds
    returns: "{'asset_id': 'as_' ~ rand(1000, 9999)}"
  grabThumbnail:
    doc: Extracts a single still frame.
    params:
      assetId: str
      at: str | Position as HH:MM:SS
      format: jpg/png/webp = jpg
    returns: "{'file': 'still.' ~ format}"
  auto_subtitles:
    doc: Runs speech recognition on the asset and produces subtitle tracks in every listed language.
    changes: true
    params:
      asset_id: str
      languages: str[] | Two-letter ISO 639-1 codes
      style?: {type: object, properties: {burn_in: {type: boolean}, font_size: {type: integer}, position: {type: string, enum: [top, bottom]}}}
    returns: "{'tracks': len(languages)}"
scripts:
  - |
    kind: single
    let a: 'as_' ~ rand(1000, 9999)
    user: ffprobe on {{a}} says:\nStream 0:0 Video: prores, 3840x2160, 707 Mb/s\nWay too heavy for the lobby screen. Make it full HD H.265 at 6 Mbps, and drop the sound.
    think: I need to re-encode the video, and I have the asset.
    call: media_transcode(asset_id=a, codec='hevc', resolution='1920x1080', bitrate_kbps=6000, keep_audio=false)
  - |
    kind: single
    user: Marketing loved the bit in the keynote (as_key24, 58 min long) where the robot waves. It runs from 1:30 to 2:05, can you cut that out as its own clip?
    think: I need to cut the clip, and I have the asset, start and end.
    call: media_cut_clip(asset_id='as_key24', start_ms=90000, end_ms=125000)
  - |
    kind: single
    user: Oi! A capa do vídeo as_5521 ficou horrível. Pega o quadro dos 4 minutos e 7 segundos em PNG, por favor.
    think: I need the frame, and I have the asset and time.
    call: grabThumbnail(assetId='as_5521', at='00:04:07', format='png')
  - |
    kind: single
    system: You assist the e-learning team with their media.
    user: The safety course as_hs09 goes to our plants abroad next week. It needs German, Japanese and Swedish subs, baked into the picture, at the top since the slides have footers.
    think: I need to add the subtitles, and I have the asset and languages.
    call: auto_subtitles(asset_id='as_hs09', languages=['de', 'ja', 'sv'], style={'burn_in': true, 'position': 'top'})
  - |
    kind: parallel
    user: for the codec shoot-out encode as_t1 in VP9 and AV1, each at 800k and 2.5M
    think: I need to start all four encodes, and I have the asset.
    call: media_transcode(asset_id='as_t1', codec='vp9', bitrate_kbps=800)
    call: media_transcode(asset_id='as_t1', codec='vp9', bitrate_kbps=2500)
    call: media_transcode(asset_id='as_t1', codec='av1', bitrate_kbps=800)
    call: media_transcode(asset_id='as_t1', codec='av1', bitrate_kbps=2500)
  - |
    kind: parallel
    user: Need poster options from as_doc7: 45 seconds in, the half-hour mark, and 1h12m.
    think: I need all three frames, and I have the asset and times.
    call: grabThumbnail(assetId='as_doc7', at='00:00:45')
    call: grabThumbnail(assetId='as_doc7', at='00:30:00')
    call: grabThumbnail(assetId='as_doc7', at='01:12:00')
  - |
    kind: parallel
    user: Editor's notes for as_8840, please make the keepers into clips:\nfirst 12 s - keep\n12 s to 40 s - out of focus\n40 s to 52.5 s - keep
    think: I need to cut the two good sections, and I have the asset, starts and ends.
    call: media_cut_clip(asset_id='as_8840', start_ms=0, end_ms=12000)
    call: media_cut_clip(asset_id='as_8840', start_ms=40000, end_ms=52500)
  - |
    kind: parallel
    user: as_promo3 was approved! Get me a 720p copy, Spanish captions on the original, and a webp still from ten seconds in.
    think: I need the copy, captions and still, and I have the asset, language and time.
    call: media_transcode(asset_id='as_promo3', resolution='1280x720')
    call: auto_subtitles(asset_id='as_promo3', languages=['es'])
    call: grabThumbnail(assetId='as_promo3', at='00:00:10', format='webp')
  - |
    kind: parallel
    user: two things before I log off - clip the opening minute of as_301, and Dutch + Polish subtitles for as_302 in size 28
    think: I need to cut the clip and add subtitles, and I have the assets, times and languages.
    call: media_cut_clip(asset_id='as_301', start_ms=0, end_ms=60000)
    call: auto_subtitles(asset_id='as_302', languages=['nl', 'pl'], style={'font_size': 28})
  - |
    kind: ask
    offer: media_cut_clip
    user: Clip the part of as_6612 where the CEO talks about hiring.
    think: I need to cut the clip, and I have the asset but no start or end, so I must ask.
    say: At what times does that part start and end?
  - |
    kind: no_fit
    offer: media_transcode
    user: as_4410 is 1920x1080 h264 but super shaky, I filmed it from a bike. Stabilise it.
    think: I need to stabilise the video, but no tool fits.
    say: I can't stabilise footage; re-encoding would leave the shake in.
  - |
    kind: no_fit
    offer: auto_subtitles
    user: Dub as_9001 with an Italian voice. Our viewers there won't read captions.
    think: I need to dub the video, but no tool fits.
    say: I can't produce voice dubbing, only subtitles.
  - |
    kind: no_tool
    offer: media_transcode
    user: is mp4 a codec or what? my colleague says it isn't the same as h264
    think: I need the difference between MP4 and H.264, which takes no tool.
    say: MP4 is a container format, while H.264 is a codec for the video stored inside it.
