evidence:
  discovery:
    broken: {}
    resources: []
  hosts:
    lab-node:
      cni: []
      copies:
      - follows: true
        inPlace: true
        keeper:
          process: 4538
        mount:
          device: "7:3"
          filesystem: ext4
          id: 623
          master: 51
          parent: 621
          point: /pod/volumes/kubernetes.io~csi/mount-mapped/mount
          readOnly: false
          root: /
          shared: null
          source: /dev/loop3
        namespace: 4026532875
        place: /volumes/kubernetes.io~csi/mount-mapped/mount
        pod: 00000001-0000-4000-8000-000000000001
        spreads: false
      drivers:
        csi-driver-dead.csi.example.com: >-
          its socket
          /var/lib/kubelet/plugins_registry/csi-driver-dead.csi.example.com-reg.sock refuses connections
        csi-unpublish.csi.example.com: null
        csi-voldata.csi.example.com: null
        dir-not-empty.csi.example.com: null
        mount-hung.csi.example.com: null
        mount-leak-hidden.csi.example.com: null
        mount-leak.csi.example.com: null
        mount-mapped.csi.example.com: null
      gaps: []
      hung:
        "193": gives no answer in 3s
      kernel: 7.3.0-fc-v793
      kubeconfig: /var/tmp/whystuck-lab/kubelet.conf
      kubelet:
        name: kubelet
        pid: 764
        since: "2025-01-01T11:58:44Z"
        state: S
        unit: null
      kubeletRoot: /var/lib/kubelet
      loops: {}
      mayDetachMounts: null
      mounts:
      - device: "7:3"
        filesystem: ext4
        id: 103
        master: null
        parent: 86
        point: >-
          /var/lib/kubelet/pods/00000001-0000-4000-8000-000000000001/volumes/kubernetes.io~csi/mount-mapped/mount
        readOnly: false
        root: /
        shared: 51
        source: /dev/loop3
      name: lab-node
      pods:
        00000001-0000-4000-8000-000000000001:
          bypassed: null
          cgroups:
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000001-0000-4000-8000-000000000001
          containers: []
          devices: []
          hasFolder: true
          hasRun: true
          isStatic: false
          members: []
          name: db
          namespace: null
          sandboxes: []
          volumes:
          - changed: "2025-01-01T11:59:12.856163561Z"
            files: []
            name: mount-mapped
            plugin: kubernetes.io~csi
            record:
              usable:
                driver: mount-mapped.csi.example.com
                handle: vol-mount-mapped
                written: "2025-01-01T11:59:12.82416356Z"
            strays: []
        00000027-0000-4000-8000-000000000027:
          bypassed: null
          cgroups:
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000027-0000-4000-8000-000000000027
          - /sys/fs/cgroup/blkio/kubepods/besteffort/pod00000027-0000-4000-8000-000000000027
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000027-0000-4000-8000-000000000027
          - /sys/fs/cgroup/cpu/kubepods/besteffort/pod00000027-0000-4000-8000-000000000027
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000027-0000-4000-8000-000000000027
          - >-
            /sys/fs/cgroup/cpuacct/kubepods/besteffort/pod00000027-0000-4000-8000-000000000027
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000027-0000-4000-8000-000000000027
          - >-
            /sys/fs/cgroup/cpuset/kubepods/besteffort/pod00000027-0000-4000-8000-000000000027
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000027-0000-4000-8000-000000000027
          - >-
            /sys/fs/cgroup/devices/kubepods/besteffort/pod00000027-0000-4000-8000-000000000027
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000027-0000-4000-8000-000000000027
          - >-
            /sys/fs/cgroup/freezer/kubepods/besteffort/pod00000027-0000-4000-8000-000000000027
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000027-0000-4000-8000-000000000027
          - >-
            /sys/fs/cgroup/memory/kubepods/besteffort/pod00000027-0000-4000-8000-000000000027
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000027-0000-4000-8000-000000000027
          - /sys/fs/cgroup/pids/kubepods/besteffort/pod00000027-0000-4000-8000-000000000027
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000027-0000-4000-8000-000000000027
          - >-
            /sys/fs/cgroup/systemd/kubepods/besteffort/pod00000027-0000-4000-8000-000000000027
          containers:
          - finished: null
            id: 03aa6f0bf4207c8ee26a206ac6f268dad7ba432dea61a0421fb7ddea2587d2d4
            name: main
            running: true
          devices: []
          hasFolder: true
          hasRun: false
          isStatic: false
          members:
          - 4462
          - 4538
          - 4571
          name: scanner-69f9974884-ldvjr
          namespace: mount-mapped
          sandboxes:
          - address: null
            attempt: 0
            id: e27d55cb89367c887f74753dbdaddc6de52225411ef27daf4e3d163051724c19
            lost: null
            ready: true
          volumes: []
      processes:
        "4571":
          blocked: null
          killed: false
          name: sleep
          parent: 4538
          profile: null
          spared: null
          started: 931752
          state: S
          vital: false
          within:
            container: 03aa6f0bf4207c8ee26a206ac6f268dad7ba432dea61a0421fb7ddea2587d2d4
            pod: 00000027-0000-4000-8000-000000000027
            unit: null
      runtime:
        daemon:
          name: containerd
          pid: 79
          since: "2025-01-01T11:58:40Z"
          state: S
          unit: null
        failure: null
        name: containerd
        socket: /run/containerd/containerd.sock
      seen:
      - processes
      - mounts
      - uses
      - folders
      - runtime
      - drivers
      uses:
      - how: memory-map
        mount: 623
        path: /pod/volumes/kubernetes.io~csi/mount-mapped/mount/sleep
        pid: 4571
  objects:
  - detail: full
    kind: Node
    metadata:
      annotations:
        csi.volume.kubernetes.io/nodeid: (withheld)
        node.alpha.kubernetes.io/ttl: "0"
        volumes.kubernetes.io/controller-managed-attach-detach: "true"
      creationTimestamp: "2025-01-01T11:58:46Z"
      finalizerManagers: {}
      labels:
        beta.kubernetes.io/arch: amd64
        beta.kubernetes.io/os: linux
        kubernetes.io/arch: amd64
        kubernetes.io/hostname: lab-node
        kubernetes.io/os: linux
      name: lab-node
      uid: 00000008-0000-4000-8000-000000000008
    spec:
      unschedulable: false
    status:
      conditions:
      - lastHeartbeatTime: "2025-01-01T11:58:46Z"
        lastTransitionTime: "2025-01-01T11:58:46Z"
        message: kubelet has sufficient memory available
        reason: KubeletHasSufficientMemory
        status: "False"
        type: MemoryPressure
      - lastHeartbeatTime: "2025-01-01T11:58:46Z"
        lastTransitionTime: "2025-01-01T11:58:46Z"
        message: kubelet has no disk pressure
        reason: KubeletHasNoDiskPressure
        status: "False"
        type: DiskPressure
      - lastHeartbeatTime: "2025-01-01T11:58:46Z"
        lastTransitionTime: "2025-01-01T11:58:46Z"
        message: kubelet has sufficient PID available
        reason: KubeletHasSufficientPID
        status: "False"
        type: PIDPressure
      - lastHeartbeatTime: "2025-01-01T11:58:46Z"
        lastTransitionTime: "2025-01-01T11:58:46Z"
        message: kubelet is posting ready status
        reason: KubeletReady
        status: "True"
        type: Ready
      nodeInfo:
        architecture: amd64
        containerRuntimeVersion: containerd://1.6.20
        kernelVersion: 7.3.0-fc-v793
        kubeletVersion: v1.34.3
        operatingSystem: linux
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:12Z"
      deletionGracePeriodSeconds: 1
      deletionTimestamp: "2025-01-01T11:59:19Z"
      finalizerManagers: {}
      labels: {}
      name: db
      namespace: mount-mapped
      uid: 00000001-0000-4000-8000-000000000001
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /data
          name: data
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-gpkr4
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: data
        persistentVolumeClaim:
          claimName: data
      - name: kube-api-access-gpkr4
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:18Z"
        message: ""
        reason: ""
        status: "False"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:12Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:18Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:18Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:12Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://6ead11339c089639973f90bd17cee26f93a6a2cd4c699b01cb920be54fb2af0c
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          terminated:
            finishedAt: "2025-01-01T11:59:18Z"
      phase: Failed
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:16Z"
      finalizerManagers: {}
      generateName: scanner-69f9974884-
      labels:
        app: scanner
        pod-template-hash: 69f9974884
      name: scanner-69f9974884-ldvjr
      namespace: mount-mapped
      ownerReferences:
      - apiVersion: apps/v1
        blockOwnerDeletion: true
        controller: true
        kind: ReplicaSet
        name: scanner-69f9974884
        uid: 00000026-0000-4000-8000-000000000026
      uid: 00000027-0000-4000-8000-000000000027
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /pod
          mountPropagation: HostToContainer
          name: pod
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-hjmqx
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - hostPath:
          path: /var/lib/kubelet/pods/00000001-0000-4000-8000-000000000001
        name: pod
      - name: kube-api-access-hjmqx
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:18Z"
        message: ""
        reason: ""
        status: "True"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:16Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:18Z"
        message: ""
        reason: ""
        status: "True"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:18Z"
        message: ""
        reason: ""
        status: "True"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:16Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://03aa6f0bf4207c8ee26a206ac6f268dad7ba432dea61a0421fb7ddea2587d2d4
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          running: {}
      phase: Running
  - detail: full
    kind: Deployment.apps
    metadata:
      annotations:
        deployment.kubernetes.io/revision: "1"
      creationTimestamp: "2025-01-01T11:59:16Z"
      finalizerManagers: {}
      labels: {}
      name: scanner
      namespace: mount-mapped
      uid: 00000031-0000-4000-8000-000000000031
    spec:
      replicas: 1
      suspend: false
      template:
        metadata:
          labels:
            app: scanner
        spec:
          containers:
          - image: lab.test/busybox:1
            name: main
            volumeMounts:
            - mountPath: /pod
              mountPropagation: HostToContainer
              name: pod
          hostNetwork: false
          restartPolicy: Always
          terminationGracePeriodSeconds: 1
          volumes:
          - hostPath:
              path: /var/lib/kubelet/pods/00000001-0000-4000-8000-000000000001
            name: pod
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:18Z"
        message: Deployment has minimum availability.
        reason: MinimumReplicasAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2025-01-01T11:59:16Z"
        message: ReplicaSet "scanner-69f9974884" has successfully progressed.
        reason: NewReplicaSetAvailable
        status: "True"
        type: Progressing
      failed: 0
      numberReady: 0
      readyReplicas: 1
  - detail: full
    kind: ReplicaSet.apps
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "1"
        deployment.kubernetes.io/max-replicas: (withheld)
        deployment.kubernetes.io/revision: "1"
      creationTimestamp: "2025-01-01T11:59:16Z"
      finalizerManagers: {}
      labels:
        app: scanner
        pod-template-hash: 69f9974884
      name: scanner-69f9974884
      namespace: mount-mapped
      ownerReferences:
      - apiVersion: apps/v1
        blockOwnerDeletion: true
        controller: true
        kind: Deployment
        name: scanner
        uid: 00000031-0000-4000-8000-000000000031
      uid: 00000026-0000-4000-8000-000000000026
    spec:
      replicas: 1
      suspend: false
      template:
        metadata:
          labels:
            app: scanner
            pod-template-hash: 69f9974884
        spec:
          containers:
          - image: lab.test/busybox:1
            name: main
            volumeMounts:
            - mountPath: /pod
              mountPropagation: HostToContainer
              name: pod
          hostNetwork: false
          restartPolicy: Always
          terminationGracePeriodSeconds: 1
          volumes:
          - hostPath:
              path: /var/lib/kubelet/pods/00000001-0000-4000-8000-000000000001
            name: pod
    status:
      failed: 0
      numberReady: 0
      readyReplicas: 1
  observations:
  - about:
      container: null
      key:
        kind: Pod
        name: db
        namespace: mount-mapped
      uid: 00000001-0000-4000-8000-000000000001
      volume: data
    fact:
      count: 7
      detail: "Operation for \"{volumeName:kubernetes.io/csi/mount-mapped.csi.example.com^vol-mount-mapped podName:00000001-0000-4000-8000-000000000001 nodeName:}\" failed. No retries permitted until 2026-12-31 16:18:32.98678598 +0000 UTC m=+34.240768064 (durationBeforeRetry 500ms). Error: UnmountVolume.TearDown failed for volume \"data\" (UniqueName: \"kubernetes.io/csi/mount-mapped.csi.example.com^vol-mount-mapped\") pod \"00000001-0000-4000-8000-000000000001\" (UID: \"00000001-0000-4000-8000-000000000001\") : kubernetes.io/csi: Unmounter.TearDownAt failed: rpc error: code = Internal desc = umount: /var/lib/kubelet/pods/00000001-0000-4000-8000-000000000001/volumes/kubernetes.io~csi/mount-mapped/mount: target is busy."
      logged:
      - 12-31 16:18:32
      - 12-31 16:19:04
      source: /var/log/kubelet.log
    meaning:
      also: null
      cause: mount-busy
      culprit: data
      state: null
      summary: volume data can't be unmounted, since a process or a nested mount keeps it busy
      weak: false
question:
  overdue: 2
  topic:
    objects:
    - kind: Pod
      name: db
      namespace: mount-mapped
time: "2025-01-01T12:00:00.297268797Z"
