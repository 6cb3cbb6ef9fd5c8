import { defaultScreen } from 'turnwright/kit';

const slip = (view) => view.nothing.here;

export default defaultScreen({ caption: slip, Thumbnail: slip });
